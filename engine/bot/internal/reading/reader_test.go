package reading_test

import (
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

func TestAReaderLearnsWhereACaptainAlwaysStands(t *testing.T) {
	match := bottest.Script(t, engine.Duel, "red setup RPSRDCPS, blue setup RPSRCDPS")
	net, gradient, truth := reading.NewNet(), reading.NewNet(), bottest.Truth(match)
	net.Randomize(bottest.Rand(1))
	adam, reader := neural.NewAdam(&net), reading.NewReader(&net)
	before := reading.NewTable(reader, engine.Duel).Exposure(&truth, engine.Red)
	for range 50 {
		reading.NewTable(reader, engine.Duel).Learn(&gradient, engine.Red, &truth)
		adam.Step(&gradient, 0.01)
	}
	if after := reading.NewTable(reader, engine.Duel).Exposure(&truth, engine.Red); before > 0.3 || after < 0.8 {
		t.Errorf("the captain's odds went from %.2f to %.2f", before, after)
	}
}
