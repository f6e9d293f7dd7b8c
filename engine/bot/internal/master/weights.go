package master

import (
	_ "embed"
	"errors"
	"sync"

	"tsuefa/engine/bot/internal/model"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// Weights is all that the master has learned.
type Weights struct {
	Reading *neural.Net // what a figure's play says of its item
	Policy  *neural.Net // what to do, without a search
	Value   *neural.Net // how the match will end
}

// NewWeights returns weights that are all zero.
func NewWeights() *Weights { return &Weights{reading.NewNet(), model.NewPolicy(), model.NewValue()} }

// Nets lists the networks, in the order that they are stored in.
func (w *Weights) Nets() []*neural.Net { return []*neural.Net{w.Reading, w.Policy, w.Value} }

// Encode returns the weights as a file.
func (w *Weights) Encode() (data []byte) {
	for _, net := range w.Nets() {
		data = net.Append(data)
	}
	return data
}

// Decode reads what Encode wrote.
func Decode(data []byte) (w *Weights, err error) {
	w = NewWeights()
	for _, net := range w.Nets() {
		if data, err = net.Load(data); err != nil {
			return nil, err
		}
	}
	if len(data) > 0 {
		return nil, errors.New("too many weights for the networks")
	}
	return w, nil
}

//go:generate go run ../train --out weights.bin
//go:generate go run ../train --from weights.bin --matches 256000 --seed 8 --out weights.bin
//go:embed weights.bin
var weightsFile []byte

// Trained returns the weights that are built in. Read them, and do not change them.
var Trained = sync.OnceValue(func() *Weights {
	w, err := Decode(weightsFile)
	if err != nil {
		panic("master: weights.bin needs remaking: " + err.Error())
	}
	return w
})
