package lobby

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tsuefa/lobby/protocol"
)

// benchLobby is a lobby in real time, with visitors on the screens.
type benchLobby struct {
	*Lobby
	b           *testing.B
	longestStep *atomic.Int64 // a time.Duration
}

func newBenchLobby(b *testing.B) benchLobby {
	longest := &atomic.Int64{}
	l, err := Open(Config{Dir: b.TempDir(), OnStep: func(took time.Duration) { longest.Store(max(longest.Load(), int64(took))) }})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = l.Close() })
	return benchLobby{l, b, longest}
}

func (c benchLobby) come(key string, lines ...string) (s *Session, reply protocol.Reply) {
	s, err := c.Connect(Visitor{Key: key})
	if err != nil {
		c.b.Fatal(err)
	}
	return s, c.do(s, lines...)
}

func (c benchLobby) do(s *Session, lines ...string) (reply protocol.Reply) {
	for _, line := range lines {
		var err error
		if reply, err = s.Do(line); err != nil {
			c.b.Error(line, err)
		}
	}
	return reply
}

// BenchmarkTournamentRound times "begin" until everybody is seated and on disk,
// and meanwhile the stored actions of a match elsewhere, and the loop's longest step.
func BenchmarkTournamentRound(b *testing.B) {
	for options, size := range map[string]int{"arena duel": 1000, "arena pairs": 1000, "swiss duel": 1000} {
		b.Run(fmt.Sprint(options, " of ", size), func(b *testing.B) {
			var quiet, during []time.Duration
			var longestStep int64
			for b.Loop() {
				b.StopTimer()
				c := newBenchLobby(b)
				organiser, opened := c.come("SHA256:organiser", "organise "+options)
				entrants := make([]*Session, size)
				for i := range entrants {
					entrants[i], _ = c.come("", "enter "+opened.Code)
				}
				red, table := c.come("", "new duel clock=none")
				blue, _ := c.come("", "join "+table.Code, "setup RPSRDCPS")
				c.do(red, "setup RPSRDCPS", "throw rock")
				c.do(blue, "throw scissors")
				steps := []string{"move c3 d3", "move g7 f7", "move d3 c3", "move f7 g7"}
				move := func(n int) time.Duration {
					began := time.Now()
					c.do([]*Session{red, blue}[n%2], steps[n%4])
					defer time.Sleep(3 * time.Millisecond)
					return time.Since(began)
				}
				for n := range 16 {
					quiet = append(quiet, move(n))
				}
				var moving sync.WaitGroup
				seated := make(chan struct{})
				moving.Go(func() {
					for n := 0; n < 40 && !signalled(seated); n++ { // and then it would be drawn
						during = append(during, move(n))
					}
				})
				c.longestStep.Store(0)
				b.StartTimer()
				c.do(organiser, "begin "+opened.Code)
				awaitSeats(entrants)
				b.StopTimer()
				close(seated)
				moving.Wait()
				longestStep = max(longestStep, c.longestStep.Load())
				b.StartTimer()
			}
			b.ReportMetric(time.Duration(longestStep).Seconds()*1000, "ms/longest-step")
			for name, times := range map[string][]time.Duration{"quiet": quiet, "during": during} {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms/move-"+name)
				b.ReportMetric(times[len(times)-1].Seconds()*1000, "ms/worst-"+name)
			}
		})
	}
}

func awaitSeats(entrants []*Session) {
	for _, s := range entrants {
		for s.Status().Table == nil {
			<-s.Wake()
		}
	}
}

func signalled(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// BenchmarkStandingsChange counts the screens that are woken while 100 results come
// in, in an arena of 1,000 with 100 on its page and 100 more in the menu. After each result
// it times the first player to ask for their place, who ranks the field for all, and then the others.
func BenchmarkStandingsChange(b *testing.B) {
	wakes := map[string]int{}
	var first, others time.Duration
	for b.Loop() {
		c := newBenchLobby(b)
		organiser, opened := c.come("SHA256:organiser", "organise arena duel pause=1h")
		groups := map[string][]*Session{}
		for i := range 1200 {
			group, lines := "playing", []string{"enter " + opened.Code}
			if i < 100 {
				group, lines = "menu", nil
			} else if i < 200 {
				group, lines = "page", []string{"watch " + opened.Code}
			}
			s, _ := c.come("", lines...)
			groups[group] = append(groups[group], s)
		}
		c.do(organiser, "begin "+opened.Code)
		awaitSeats(groups["playing"])
		var losers []*Session
		groups["playing"] = slices.DeleteFunc(groups["playing"], func(s *Session) bool {
			t := s.Status().Table
			i := slices.IndexFunc(losers, func(loser *Session) bool { return loser.Status().Table.Code == t.Code })
			if i < 0 && len(losers) < 100 {
				losers = append(losers, s)
				return true
			}
			if i >= 0 {
				groups["result"] = append(groups["result"], s)
			}
			return i >= 0
		})
		count := func(add int) {
			for group, sessions := range groups {
				for _, s := range sessions {
					if signalled(s.Wake()) {
						wakes[group] += add
					}
				}
			}
		}
		time.Sleep(2 * time.Second)
		count(0)
		for _, s := range losers {
			c.do(s, "resign")
			start := time.Now()
			groups["playing"][0].Status()
			first += time.Since(start)
			start = time.Now()
			for _, other := range groups["playing"] {
				other.Status()
			}
			others += time.Since(start)
			time.Sleep(10 * time.Millisecond)
			count(1)
		}
	}
	for group, size := range map[string]int{"playing": 800, "result": 100, "page": 100, "menu": 100} {
		b.ReportMetric(float64(wakes[group])/float64(size*b.N), "wakes/screen-"+group)
	}
	b.ReportMetric(first.Seconds()*1000/float64(100*b.N), "ms/first-status")
	b.ReportMetric(others.Seconds()*1e6/float64(100*800*b.N), "µs/other-status")
}
