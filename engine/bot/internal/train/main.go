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
	"time"

	"github.com/alecthomas/kong"

	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/neural"
)

type training struct {
	Out     string `required:"" help:"The file to write the weights to."`
	Matches int    `default:"880000" help:"How many matches to learn from."`
	Seed    uint64 `default:"7" help:"The same seed gives the same weights."`
	Against string `type:"existingfile" help:"Learn only to beat these weights in duels, to measure how far they can be exploited."`
}

const (
	// Each step learns from this many matches. They are shared out among a fixed
	// number of learners, so the result does not depend on the number of cores.
	batch, learners = 32, 2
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
	target, err := t.target()
	if err != nil {
		return err
	}
	weights, rng := master.NewWeights(), rand.New(rand.NewPCG(t.Seed, math.MaxUint64))
	var fitters []*neural.Adam
	for _, net := range weights.Nets() {
		net.Randomize(rng)
		fitters = append(fitters, neural.NewAdam(net))
	}
	var team [learners]*learner
	for i := range team {
		team[i] = &learner{
			weights: weights, target: target,
			reading: fitters[0].NewGradient(), policy: fitters[1].NewGradient(), value: fitters[2].NewGradient(),
		}
	}
	var progress tally
	began := time.Now()
	for step, steps := 0, t.Matches/batch; step < steps; step++ {
		stage := stageAt(step*batch, t.Matches)
		if err := t.playBatch(team, step*batch, stage, &progress); err != nil {
			return err
		}
		var wg sync.WaitGroup
		for _, fitter := range fitters {
			wg.Go(func() { fitter.Step(stage.rate) })
		}
		wg.Wait()
		// Writing as it goes shows up a bad path early.
		if (step+1)*reports/steps > step*reports/steps {
			if err := os.WriteFile(t.Out, weights.Encode(), 0o644); err != nil {
				return err
			}
			fmt.Fprintf(log, "%7d matches, %.0f s: %s\n", (step+1)*batch, time.Since(began).Seconds(), &progress)
			progress = tally{}
		}
	}
	return nil
}

// target returns the weights that are to be beaten, or nil.
func (t *training) target() (*master.Weights, error) {
	if t.Against == "" {
		return nil, nil
	}
	data, err := os.ReadFile(t.Against)
	if err != nil {
		return nil, err
	}
	return master.Decode(data)
}

func (t *training) playBatch(team [learners]*learner, first int, stage stage, progress *tally) error {
	var wg sync.WaitGroup
	results, errs := make([]result, batch), make([]error, batch)
	for i, l := range team {
		wg.Go(func() {
			for n := i; n < batch; n += learners {
				// Neighbouring matches are of one mode, so that the learners take about as long.
				mode := drawMode(rand.New(rand.NewPCG(^t.Seed, uint64(first+n-i))))
				results[n], errs[n] = l.learn(mode, rand.New(rand.NewPCG(t.Seed, uint64(first+n))), stage)
			}
		})
	}
	wg.Wait()
	for _, r := range results {
		progress.add(r)
	}
	return errors.Join(errs...)
}

// stage is what changes as training goes on.
type stage struct {
	apprentice bool    // the policy copies Normal, which spares it a long time of aimless play
	rate       float64 // the size of a step
	variety    float64 // the chance of winning that the policy gives up for a nat of entropy
}

func stageAt(played, matches int) stage {
	left := 1 - float64(played)/float64(matches)
	return stage{
		apprentice: played < min(4000, matches/10),
		rate:       0.00005 + 0.0025*left,
		variety:    0.0035 + 0.012*left*left,
	}
}
