package neural

import (
	"encoding/binary"
	"errors"
	"math"
)

// A stored weight is 16 bits, which count these parts of 1.
const parts = 2048

// Append appends the weights, rounded, to data.
func (n *Net) Append(data []byte) []byte {
	for _, part := range [...][]Layer{n.In, n.Out} {
		for row := range part {
			for _, w := range &part[row] {
				count := min(max(math.Round(float64(w)*parts), math.MinInt16), math.MaxInt16)
				data = binary.LittleEndian.AppendUint16(data, uint16(int16(count)))
			}
		}
	}
	return data
}

// Load sets the weights to those that data starts with, and returns the rest.
func (n *Net) Load(data []byte) (rest []byte, err error) {
	if len(data) < 2*Width*(len(n.In)+len(n.Out)) {
		return nil, errors.New("too few weights for the network")
	}
	for _, part := range [...][]Layer{n.In, n.Out} {
		for row := range part {
			for i := range Width {
				part[row][i], data = float32(int16(binary.LittleEndian.Uint16(data)))/parts, data[2:]
			}
		}
	}
	return data, nil
}
