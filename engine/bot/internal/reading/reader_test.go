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
	net, truth, captain := reading.NewNet(), bottest.Truth(match), engine.Red.Figure(5)
	net.Randomize(bottest.Rand(1))
	adam, reader := neural.NewAdam(net), reading.NewReader(net)
	gradient, before := adam.NewGradient(), reading.NewTable(reader, engine.Duel).Odds[captain][engine.Captain]
	for range 50 {
		reading.NewTable(reader, engine.Duel).Learn(gradient, engine.Red, &truth)
		adam.Step(0.01)
	}
	if after := reading.NewTable(reader, engine.Duel).Odds[captain][engine.Captain]; before > 0.3 || after < 0.8 {
		t.Errorf("the captain's odds went from %.2f to %.2f", before, after)
	}
}
