package lobby

import (
	"context"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/command"
	"tsuefa/lobby/internal/lookup"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// Session is one connection's place in the lobby. It is safe for concurrent use.
// It has the look-ups of a Viewer, such as Matches, Inbox and Room.
type Session struct {
	*lookup.Viewer
	client     *command.Client
	connection *world.Connection
}

// Do carries out a command line, or returns an *engine.Refusal and changes nothing.
// What it has changed is on the disk when Do returns.
func (s *Session) Do(line string) (protocol.Reply, error) { return s.client.Do(line) }

// Status says where the session stands. It never waits.
func (s *Session) Status() protocol.Status { return s.client.Status() }

// News empties the session's mailbox, oldest first.
func (s *Session) News() []protocol.News { return s.connection.News() }

// Wake signals that the session has News, or that its Status or the Room has changed.
func (s *Session) Wake() <-chan struct{} { return s.connection.Bell().C }

// OnWake has f run, on a goroutine of its own, whenever Wake holds a new signal.
// It is for a front end that keeps no goroutine waiting there; f takes the signal.
func (s *Session) OnWake(f func()) { s.connection.Bell().OnRing(f) }

// Done is closed when the session has ended.
func (s *Session) Done() <-chan struct{} { return s.connection.Done() }

// Err is the refusal that says why Done was closed, and nil before that.
func (s *Session) Err() error { return s.connection.Err() }

// Close ends the session. A seat in a running match waits for its player.
func (s *Session) Close() { s.connection.Close() }

// StopWork says that the client has hung up, and not only ended its input. Whatever thinks
// or waits for a turn on the session's behalf then stops, with a refusal. It never waits.
func (s *Session) StopWork() { s.connection.StopWork() }

// Look says whether a session on the screens is showing the lobby's lists or
// chat. In a large lobby only those that are get woken for them.
func (s *Session) Look(on bool) {
	_ = s.connection.Do(func(_ *world.World, s *world.Session) error { s.Listen(on); return nil }) // refused only once it has ended
}

// Recapping says whether the screens are still playing back what the player has
// missed in a daily match. Whoever leaves meanwhile is shown it again.
func (s *Session) Recapping(on bool) {
	_ = s.connection.Do(func(w *world.World, s *world.Session) error { // refused only once it has ended
		w.Change(s)
		s.Recapping = on && s.Table != nil
		return nil
	})
}

// Note writes down what the player takes a figure for, or with NoItem removes that.
func (s *Session) Note(figure engine.FigureID, item engine.Item) error {
	return s.client.Note(figure, item)
}

// Hint advises a player who is alone against the computer. It waits for its turn to think.
func (s *Session) Hint() (bot.Advice, error) { return s.client.Student.Hint() }

// Odds gives a player who is alone against the computer the chance of each item for each figure of the others.
func (s *Session) Odds() (protocol.Odds, error) { return s.client.Student.Odds() }

// Review is the command "review", for a caller that may lose interest. Meanwhile the session takes other commands.
func (s *Session) Review(ctx context.Context, code string, seat engine.Seat) (*protocol.Review, error) {
	return s.client.Student.Review(ctx, code, seat.String())
}

// Chances estimates each side's chance after each play of a finished match.
func (s *Session) Chances(ctx context.Context, r *record.Record) ([][engine.MaxSeats]float64, error) {
	return s.client.Student.Chances(ctx, r)
}

// PuzzleStanding returns how the player does at puzzles.
func (s *Session) PuzzleStanding() (protocol.PuzzleStanding, error) {
	return s.client.Student.PuzzleStanding()
}

// PuzzleOfTheDay returns the position that "puzzle" opens on, and in how many moves it is won.
func (s *Session) PuzzleOfTheDay() (start *engine.View, moves int) {
	today := s.client.Student.PuzzleOfTheDay()
	return &today.Start, today.Moves
}
