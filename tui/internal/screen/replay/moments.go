package replay

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/review"
	"tsuefa/lobby/protocol"
)

// mostMoments is how many are listed. One seat's review never has more.
const mostMoments = 3

// moment is a key moment of one seat, in words.
type moment struct {
	review.Moment
	seat                        engine.Seat
	move                        string // its number
	verdict, why, clue, chances string
}

// reviews holds the key moments. The lobby reviews one seat at a time, and only those that are looked at.
type reviews struct {
	done    engine.Seats
	running bool
	found   []*moment
	failure string
	listed  []*moment // those of the view that is shown, in the order of the match
}

type reviewResult struct {
	replay *replay
	seat   engine.Seat
	review *protocol.Review
	err    error
}

// reviewed returns whose moments are listed: the seat whose view is shown, or else
// the viewer's own. Somebody who did not play gets everybody's.
func (r *replay) reviewed() engine.Seats {
	if r.as == engine.NoSeat && r.own == engine.NoSeat {
		return r.record.Mode.Seats()
	}
	return engine.Seats(0).With(r.viewer())
}

// unreviewed returns the seats whose moments are wanted, and not yet known.
func (r *replay) unreviewed() engine.Seats { return r.reviewed() &^ r.reviews.done }

func (r *replay) requestReview() tea.Cmd {
	if r.reviews.running || r.unreviewed() == 0 {
		return nil
	}
	r.reviews.running = true
	seat := r.unreviewed().First()
	return func() tea.Msg {
		found, err := r.Session.Review(r.work, r.code, seat)
		return reviewResult{r, seat, found, err}
	}
}

func (r *replay) takeReview(result reviewResult) {
	if result.replay != r {
		return
	}
	r.reviews.running, r.reviews.done = false, r.reviews.done.With(result.seat)
	if result.err != nil {
		r.reviews.failure = r.Lang.Error(result.err)
	} else {
		for _, found := range result.review.Moments {
			m := &moment{Moment: found, seat: result.seat, move: r.step(found.Play), clue: r.Lang.MomentClue(found)}
			m.verdict, m.why, m.chances = r.Lang.Moment(found, result.seat)
			r.reviews.found = append(r.reviews.found, m)
		}
	}
	r.listMoments()
}

// listMoments chooses those that mattered most. It does not wait for every
// seat, as the four reviews of a two on two can take seconds.
func (r *replay) listMoments() {
	var listed []*moment
	byStake := slices.SortedStableFunc(slices.Values(r.reviews.found), func(a, b *moment) int { return cmp.Compare(b.High-b.Low, a.High-a.Low) })
	for _, m := range byStake {
		// One side's good luck is the other's bad luck, and is listed once.
		repeats := slices.ContainsFunc(listed, func(other *moment) bool { return other.Play == m.Play })
		if r.reviewed().Has(m.seat) && !repeats && len(listed) < mostMoments {
			listed = append(listed, m)
		}
	}
	slices.SortFunc(listed, func(a, b *moment) int { return a.Play - b.Play })
	r.reviews.listed = listed
}

// nextMoment goes round from the last to the first.
func (r *replay) nextMoment() {
	if listed := r.reviews.listed; len(listed) > 0 {
		r.showMoment(listed[max(slices.IndexFunc(listed, func(m *moment) bool { return m.Play > r.at && m != r.moment }), 0)])
	}
}

func (r *replay) previousMoment() {
	if listed := r.reviews.listed; len(listed) > 0 {
		next := max(slices.IndexFunc(listed, func(m *moment) bool { return m.Play > r.at }), 0)
		r.showMoment(listed[(next+len(listed)-1)%len(listed)])
	}
}

// showMoment shows the position before it, as its player saw it. The better
// move is in hand, or the cursor is on the figure that the luck was about.
func (r *replay) showMoment(m *moment) {
	r.show(m.Play-1, m.seat)
	r.moment = m
	scene := &r.stage.Scene
	from, to := engine.NoStone, m.Reason.Stone
	switch clash := scene.View.Clash; {
	case m.Better.Verb == engine.Move:
		from, to = m.Better.From, m.Better.To
	case m.Better.Verb == engine.Settle && m.Better.Advance:
		from, to = clash.Winner().Stone, clash.Loser().Stone
	case m.Better.Verb == engine.Settle:
		to = clash.Winner().Stone
	}
	if scene.Picked, scene.Cursor, scene.Fight = from, to, 0; from != engine.NoStone {
		scene.Marked = scene.Marked.With(to)
	}
}
