package pairing

import (
	"slices"

	"tsuefa/lobby/internal/pairing/blossom"
)

// Partners makes pairs of an even number who entered a Swiss alone, and come
// strongest first. The strongest gets the weakest, unless one avoids the other.
func Partners(alone []Contender) (pairs [][2]Entrant) {
	mates := blossom.Match(len(alone), func(i, j int) int64 {
		a, b := alone[i], alone[j]
		off := int64(i + j - (len(alone) - 1))
		if slices.Contains(a.Avoids, b.Entrant) || slices.Contains(b.Avoids, a.Entrant) {
			return blockCost + off*off
		}
		return off * off
	})
	for i, j := range mates {
		if i < j {
			pairs = append(pairs, [2]Entrant{alone[i].Entrant, alone[j].Entrant})
		}
	}
	return pairs
}
