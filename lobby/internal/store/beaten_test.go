package store

import (
	"fmt"
	"testing"

	"tsuefa/lobby/internal/lobbytest"
)

// In these matches anna beats hard, loses to master, draws with easy, and wins against two levels at once.
const format4 = `
INSERT INTO accounts (id, name, skeleton, created) VALUES (1, 'anna', 'anna', 1);
INSERT INTO matches (id, code, invitation, mode, layout, clock, language, listed, rated, instant, played, guests_only, started, ended, result)
	SELECT column1, column1, column1, column2, 1, 'none', '', 0, 0, 0, 0, 0, 1, 2, column3
	FROM (VALUES (1, 'duel', 'win'), (2, 'duel', 'win'), (3, 'duel', 'draw'), (4, 'ffa3', 'win'));
INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional, won)
	SELECT column1, column2, iif(column3 = '', 1, NULL), '', '', column3, 0, 0, 0, 0, 0, 0, 0, 0, column4 FROM (VALUES
		(1, 'red', '', 1), (1, 'blue', 'hard', 0), (2, 'red', '', 0), (2, 'blue', 'master', 1), (3, 'red', '', 0), (3, 'blue', 'easy', 0),
		(4, 'red', '', 1), (4, 'blue', 'easy', 0), (4, 'yellow', 'normal', 0));`

func TestWinsOfFormat4CountAsBeatenLevels(t *testing.T) {
	d := mustOpen(t, folderOfFormat(t, 4, format4))
	lobbytest.Equal(t, "the levels", fmt.Sprintf("%v", d.Writer.BeatenLevels(1)), "[hard]")
}
