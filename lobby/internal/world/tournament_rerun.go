package world

import (
	"slices"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/undo"
)

// rerun is an open tournament that was organised from the page of one that has ended. That link is not stored.
type rerun struct {
	code      string
	organiser person.ID
	unwelcome []person.ID // whom the organiser had blocked by then; the organiser may have left memory since
}

// HasRerun reports whether the tournament with a code is being run again.
func (w *World) HasRerun(code string) bool { return len(w.reruns[code]) > 0 }

// RerunFor returns the code of a rerun of this tournament that the player may enter, or "". Somebody who was expelled
// gets none. A block between the player and a rerun's organiser hides that rerun, which is why there may be several.
func (t *Tournament) RerunFor(p *Player) string {
	for _, r := range t.world.reruns[t.Code] {
		e, _ := t.EntrantOf(p.ID)
		if e.Status != tournament.Removed && !p.Blocks(r.organiser) && !slices.Contains(r.unwelcome, p.ID) && p.SilencedAt() == nil {
			return r.code
		}
	}
	return ""
}

// AnnounceRerun tells those who follow the ended tournament of a new one with its terms.
func (t *Tournament) AnnounceRerun(code string, by *Player) {
	w := t.world
	undo.Put(w.Undo, w.reruns, t.Code, append(slices.Clip(w.reruns[t.Code]), rerun{code, by.ID, by.Blocked()}))
	for s := range t.followers {
		w.show(s)
		if s.Player != by && t.RerunFor(s.Player) == code {
			s.Notify(notice.TournamentAgain.By(by.Name).On(code))
		}
	}
}

// forgetRerun is called when a tournament ends. If it was a rerun, it is no longer offered.
func (w *World) forgetRerun(code string) {
	for ended, reruns := range w.reruns {
		rest := lists.Filter(reruns, func(r rerun) bool { return r.code != code })
		switch len(rest) {
		case len(reruns):
			continue
		case 0:
			undo.Delete(w.Undo, w.reruns, ended)
		default:
			undo.Put(w.Undo, w.reruns, ended, rest)
		}
		if t := w.tournaments[ended]; t != nil {
			for s := range t.followers {
				w.show(s)
			}
		}
	}
}
