package work

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/refuse"
)

func TestAPlayerSeesOnlyRefusalsAndTheLogSeesTheRest(t *testing.T) {
	var log strings.Builder
	g := NewGroup(slog.New(slog.NewTextHandler(&log, nil)))
	for _, c := range []struct {
		run    func() error
		want   error
		logged string
	}{
		{func() error { return nil }, nil, ""},
		{func() error { return fmt.Errorf("wrapped: %w", refuse.Guest) }, refuse.Guest, ""},
		{func() error { return errors.New("no such table") }, refuse.Storage, "no such table"},
		{func() error { panic("a slip") }, refuse.Internal, "a slip"},
	} {
		log.Reset()
		if err := g.Run(c.run); !errors.Is(err, c.want) || !strings.Contains(log.String(), c.logged) || c.logged == "" && log.Len() > 0 {
			t.Errorf("got %v and the log %q, want %v and %q", err, &log, c.want, c.logged)
		}
	}
}

func TestStoppingWaitsForWhatRunsAndBeginsNothingMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := NewGroup(slog.New(slog.DiscardHandler))
		var finished atomic.Bool
		go func() {
			_ = g.Run(func() error {
				<-g.Context().Done()
				time.Sleep(time.Second)
				finished.Store(true)
				return nil
			})
		}()
		synctest.Wait()
		if g.Stop(); !finished.Load() {
			t.Error("Stop returned before the job")
		}
		if err := g.Run(func() error { return nil }); !errors.Is(err, refuse.Shutdown) {
			t.Errorf("after Stop, a command got %v", err)
		}
	})
}
