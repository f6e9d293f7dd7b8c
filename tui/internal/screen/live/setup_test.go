package live_test

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/tuitest"
)

func TestSettingUpBeforeTheOthersCome(t *testing.T) {
	t.Parallel()
	const saved = "RPSRDCSP"
	open := func(t *testing.T) (*daily, *tuitest.Visitor) {
		d := &daily{Server: tuitest.NewServer(t, lobby.Config{}), t: t}
		d.code = d.connectAndDo(engine.Red, "formation save "+saved, "new duel clock=3d").Code
		red := d.visit(engine.Red, tuitest.Still())
		red.Wait("Your formation")
		red.Press("4", enter, esc)
		return d, red
	}
	bubble(t, "kept", func(t *testing.T) {
		d, red := open(t)
		red.Golden("daily.setup", d.code, maskedCode)
		red.Press("3", enter, right, enter, esc, enter)
		red.Wait("Your formation is kept")
		d.hangUp(red)
		d.do("blue setup SPSRCDRP")
		v := d.connectAndDo(engine.Red, "join "+d.code).View
		if first, second := v.Figures[0].Item, v.Figures[1].Item; v.Phase != engine.PhaseMove || first != engine.Paper || second != engine.Rock {
			t.Errorf("in the %v the first figures are %v and %v", v.Phase, first, second)
		}
	})
	bubble(t, "a shuffle that is not played is forgotten", func(t *testing.T) {
		d, red := open(t)
		red.Press(enter)
		red.Wait("Your formation is kept")
		red.Click("Change")
		red.Press("2", esc)
		red.Click("Change")
		if red.Wait("Your formation:"); red.Session.Status().Table.Offered.String() != saved {
			t.Errorf("%s shows another formation than the one that is kept:\n%s", d.code, red.Text())
		}
	})
	bubble(t, "the match starts meanwhile", func(t *testing.T) {
		d, red := open(t)
		pass(time.Minute)
		d.connectAndDo(engine.Blue, "join "+d.code)
		if red.Wait("heron", "Your formation"); red.Session.Status().Table.Offered.String() != saved {
			t.Errorf("the formation was lost:\n%s", red.Text())
		}
	})
}
