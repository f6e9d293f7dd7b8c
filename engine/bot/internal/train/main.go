// Command train makes the master's weights from nothing, by self-play.
package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"sync"

	"github.com/alecthomas/kong"

	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/neural"
)

type training struct {
	Out     string `required:"" help:"The file to write the weights to."`
	Matches int    `default:"200000" help:"How many matches to learn from."`
	Seed    uint64 `default:"7" help:"The same seed gives the same weights."`
}

const (
	// Each step learns from this many matches. They are shared out among a fixed
	// number of learners, so the result does not depend on the number of cores.
	batch, learners = 16, 2
	reports         = 10
)

func main() {
	var t training
	ctx := kong.Parse(&t, kong.Name("train"), kong.Description("Makes the master's weights from nothing, by self-play."))
	ctx.FatalIfErrorf(t.run(os.Stdout))
}

func (t *training) run(log io.Writer) error {
	if t.Matches < batch {
		return fmt.Errorf("--matches must be at least %d", batch)
	}
	weights, rng := master.NewWeights(), rand.New(rand.NewPCG(t.Seed, math.MaxUint64))
	var fitters []*neural.Adam
	for _, net := range weights.Nets() {
		net.Randomize(rng)
		fitters = append(fitters, neural.NewAdam(net))
	}
	var team [learners]*learner
	for i := range team {
		team[i] = newLearner(weights)
	}
	var progress tally
	for step, steps := 0, t.Matches/batch; step < steps; step++ {
		stage := stageAt(float64(step) / float64(steps))
		if err := t.playBatch(team, step*batch, stage, &progress); err != nil {
			return err
		}
		for i, gradient := range team[0].gradient.Nets() {
			for _, other := range team[1:] {
				gradient.Absorb(other.gradient.Nets()[i])
			}
			fitters[i].Step(gradient, stage.rate)
		}
		// Writing as it goes shows up a bad path early.
		if (step+1)*reports/steps > step*reports/steps {
			if err := os.WriteFile(t.Out, weights.Encode(), 0o644); err != nil {
				return err
			}
			fmt.Fprintf(log, "%7d matches: %s\n", (step+1)*batch, &progress)
			progress = tally{}
		}
	}
	return nil
}

func (t *training) playBatch(team [learners]*learner, first int, stage stage, progress *tally) error {
	var wg sync.WaitGroup
	var results [batch]result
	var errs [batch]error
	for i, l := range team {
		wg.Go(func() {
			for n := i; n < batch; n += learners {
				results[n], errs[n] = l.learn(rand.New(rand.NewPCG(t.Seed, uint64(first+n))), stage)
			}
		})
	}
	wg.Wait()
	for _, r := range results {
		progress.add(r)
	}
	return errors.Join(errs[:]...)
}

// stage is what changes as training goes on.
type stage struct {
	apprentice bool    // the policy copies Normal, which spares it a long time of aimless play
	rate       float64 // the size of a step
	variety    float64 // the chance of winning that the policy gives up for a nat of entropy
}

func stageAt(progress float64) stage {
	return stage{
		apprentice: progress < 0.02,
		rate:       0.0001 + 0.006*(1-progress),
		variety:    0.0008 + 0.0024*(1-progress),
	}
}
