package lobby

import (
	"maps"
	"regexp"
	"slices"
	"strconv"

	"tsuefa/engine"
)

const (
	maxSettings   = 24
	maxFormations = 9
)

var settingForm = regexp.MustCompile(`^[\w.+-]{0,32}$`)

// saveAccount lets go of the lock while save writes. A guest has nothing to save.
func (l *Lobby) saveAccount(p *player, save func(id int64) error) error {
	if p.guest() {
		return nil
	}
	return l.onDisk(func() error { return save(p.account()) })
}

// set keeps a front end's setting. Without a value it drops it.
func (s *Session) set(args []string) error {
	l, p, key, value := s.lobby, s.player, args[0], optional(args, 1)
	if !settingForm.MatchString(key) || !settingForm.MatchString(value) {
		return errBadSetting
	}
	l.acquire(&p.editing)
	defer p.editing.Unlock()
	settings := map[string]string{} // a new map, as statuses share the old
	maps.Copy(settings, p.settings)
	if settings[key] = value; value == "" {
		delete(settings, key)
	}
	if len(settings) > maxSettings {
		return errListFull.About(strconv.Itoa(maxSettings))
	}
	err := l.saveAccount(p, func(id int64) error { return l.store.SaveSettings(id, settings) })
	if err == nil {
		p.settings = settings
		p.wake()
	}
	return err
}

func (s *Session) keepFormation(args []string) error {
	l, p := s.lobby, s.player
	formation, err := engine.ParseFormation(args[1])
	if err != nil {
		return err
	}
	if p.guest() {
		return errGuest
	}
	l.acquire(&p.editing)
	defer p.editing.Unlock()
	formations := without(slices.Clone(p.formations), formation)
	if args[0] == "save" {
		formations = append(formations, formation)
	}
	if len(formations) > maxFormations {
		return errListFull.About(strconv.Itoa(maxFormations))
	}
	if err = l.saveAccount(p, func(id int64) error { return l.store.SaveFormations(id, formations) }); err == nil {
		p.formations = formations
	}
	return err
}

// retire readies an account for going away: it may be in no match, and leaves
// its table. It may let go of the lock.
func (s *Session) retire() error {
	switch {
	case s.player.guest():
		return errGuest
	case len(s.player.matches) > 0:
		return errMatchRunning
	}
	s.lobby.stopSeeking(s.player)
	return s.stepAway()
}

func (s *Session) deleteAccount([]string) error {
	l, p := s.lobby, s.player
	if err := s.retire(); err != nil {
		return err
	}
	if err := l.saveAccount(p, l.store.DeleteAccount); err != nil {
		return err
	}
	l.erase(p)
	return nil
}

// erase ends what is left in memory of a deleted account.
func (l *Lobby) erase(p *player) {
	l.unpair(p)
	l.setName(p, deletedName)
	for _, s := range p.sessions {
		s.end(errDeleted)
	}
}
