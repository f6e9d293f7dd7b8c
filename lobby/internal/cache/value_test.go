package cache

import (
	"errors"
	"io"
	"testing"
)

func TestAValueIsReadAgainOnlyForANewerVersion(t *testing.T) {
	var v Value[int]
	if _, err := v.Get(0, func() (int, error) { return 0, io.EOF }); !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
	reads := 0
	for _, c := range []struct{ version, want int }{{0, 1}, {0, 1}, {2, 2}, {1, 2}, {3, 3}} { // the failure was not kept
		if got, err := v.Get(c.version, func() (int, error) { reads++; return reads, nil }); got != c.want || err != nil {
			t.Fatalf("version %d: got read %d and %v, want read %d", c.version, got, err, c.want)
		}
	}
}
