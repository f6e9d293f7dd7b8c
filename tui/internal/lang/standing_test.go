package lang

import (
	"strings"
	"testing"
)

func TestPlacesAndPointsAreSpelt(t *testing.T) {
	for code, want := range map[string]string{
		"en": "1st, 2nd, 3rd, 4th, 11th, 12th, 13th, 21st, 102nd, 0 points, 0.5 points, 1 point, 2 points, 21 points",
		"ru": "1-е, 2-е, 3-е, 4-е, 11-е, 12-е, 13-е, 21-е, 102-е, 0 очков, 0,5 очка, 1 очко, 2 очка, 21 очко",
	} {
		var got []string
		for _, rank := range []int{1, 2, 3, 4, 11, 12, 13, 21, 102} {
			got = append(got, Find(code).Ordinal(rank))
		}
		for _, points := range []float64{0, 0.5, 1, 2, 21} {
			got = append(got, Find(code).CountPoints(points))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}
