// Command train makes the master's weights by self-play, in two rounds.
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
	From    string `type:"existingfile" help:"Go on from these weights, in a second round with more misleading rivals."`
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
	ctx := kong.Parse(&t, kong.Name("train"), kong.Description("Makes the master's weights by self-play."))
	ctx.FatalIfErrorf(t.run(os.Stdout))
}

func (t *training) run(log io.Writer) error {
	if t.Matches < batch {
		return fmt.Errorf("--matches must be at least %d", batch)
	}
	weights, err := t.firstWeights()
	if err != nil {
		return err
	}
	var target *master.Weights
	if t.Against != "" {
		if target, err = readWeights(t.Against); err != nil {
			return err
		}
	}
	var fitters []*neural.Adam
	for _, net := range weights.Nets() {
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
		stage := t.stageAt(step * batch)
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

func (t *training) firstWeights() (*master.Weights, error) {
	if t.From != "" {
		return readWeights(t.From)
	}
	weights, rng := master.NewWeights(), rand.New(rand.NewPCG(t.Seed, math.MaxUint64))
	for _, net := range weights.Nets() {
		net.Randomize(rng)
	}
	return weights, nil
}

func readWeights(path string) (*master.Weights, error) {
	data, err := os.ReadFile(path)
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
	round         int     // 0 from random weights, and 1 from those that round 0 gave
	imitating     bool    // the policy copies Normal, which spares it a long time of aimless play
	rate          float64 // the size of a step
	entropyWeight float64 // the chance of winning that the policy gives up for a nat of entropy
}

// The second round goes through this last part of the first one's rates and varieties again.
const secondRoundPart = 0.3

func (t *training) stageAt(played int) stage {
	s, left := stage{imitating: played < min(4000, t.Matches/10)}, 1-float64(played)/float64(t.Matches)
	if t.From != "" {
		s, left = stage{round: 1}, left*secondRoundPart
	}
	s.rate, s.entropyWeight = 0.00005+0.0025*left, 0.0035+0.012*left*left
	return s
}
