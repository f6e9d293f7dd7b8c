package cache

import (
	"io"
	"testing"
)

func TestRecentKeepsTheLatestAnswersAndNoFailure(t *testing.T) {
	var r Recent[int, int]
	worked := func(key int, err error) (did bool) {
		_, _ = r.Get(key, func() (int, error) { did = true; return key, err })
		return did
	}
	if worked(0, io.EOF); !worked(0, nil) {
		t.Error("a failure was kept")
	}
	for key := range recentSize {
		worked(key+1, nil)
	}
	if worked(1, nil) || !worked(0, nil) || len(r.values) != recentSize {
		t.Errorf("it does not keep exactly the latest: %v", r.keys)
	}
}
