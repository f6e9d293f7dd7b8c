package lobby

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
)

func (s *Session) watch(args []string) (Reply, error) {
	if s.seated {
		if err := s.player.checkFree(); err != nil {
			return Reply{}, err
		}
	}
	t, stored, err := s.lookUp(args[0])
	if err != nil {
		return Reply{}, err
	}
	if t != nil && s.table == t && !s.seated {
		t.show(s, t.match != nil)
		return Reply{Code: t.code}, nil
	}
	if err := s.leaveAsThisSession(); err != nil {
		return Reply{}, err
	}
	if t == nil || t.closed {
		if t, err = s.finishedTable(args[0], stored); err != nil {
			return Reply{}, err
		}
	}
	err = t.change(func() error {
		if s.table != nil { // quick pairing was quicker
			return errAlreadySeated.About(s.table.code)
		}
		s.passOnSeek()
		s.table, s.aside, t.watchers[s] = t, false, struct{}{}
		t.refresh()
		t.show(s, t.match != nil)
		return nil
	})
	return Reply{Code: t.code}, err
}

// finishedTable sets a finished match up again, for as long as somebody looks at it.
func (s *Session) finishedTable(code string, stored *store.Match) (t *table, err error) {
	l := s.lobby
	if stored == nil {
		if stored, err = s.storedMatch(code); err != nil {
			return nil, err
		}
	}
	m, err := l.replay(stored)
	switch {
	case err != nil || stored.Result == engine.NoResult: // running, yet at no table: it is damaged
		return nil, errStorage
	case l.codes[stored.Code] != nil:
		return l.codes[stored.Code], nil
	}
	t = l.addTable(options{mode: stored.Mode, clock: m.clock, language: stored.Language}, stored.Code)
	t.match = m
	return t, nil
}
