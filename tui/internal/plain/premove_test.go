package plain_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestAMoveTypedBeforeItsTurn(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		session, blue := connect(t, s, "otter"), connect(t, s, "heron")
		red := listen(t, s, session)
		red.send("new duel")
		tuitest.Do(t, blue, "join "+session.Status().Table.Code, "setup RRPPSSDC")
		red.send("setup RRPPSSDC")
		red.send("scissors")
		tuitest.Do(t, blue, "throw rock")

		red.send("c3 d3")
		red.await("On your turn you play c3 to d3")
		red.send("c3 e5")
		red.await("c3 to e5 is not a move")
		red.await("On your turn you play c3 to d3")
		red.send("status")
		red.await("On your turn you play c3 to d3")
		tuitest.Do(t, blue, "move g5 f5")
		red.await("You .*c3 to d3")

		red.send("c4 d4")
		red.send("cancel")
		tuitest.Do(t, blue, "move f5 e5")
		red.send("c6 d7")
		red.await("You .*c6 to d7")

		red.send("c4 d4")
		tuitest.Do(t, blue, "move e5 d4")
		red.await("That tile has changed")
	})
}
