package server

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

// feature is something that a player waits for. In its texts, CODE is the latest code that its preparation
// was answered with. DUEL and PAIRS are matches of the player's that nobody has looked at yet.
type feature struct {
	name        string
	friend, own string // commands that prepare it, separated by "; "
	entry       string // such as "join CODE"
	command     string // of the text mode and api
	screens     string // what to click on in turn, or a letter to press, and last what is then waited for
}

// seated ends the path of a feature that starts a match.
const seated = "Your formation"

const (
	toProfile = "Friends and ratings > Your profile and matches"
	toAdmin   = "Settings > Moderation"
	practice  = "playon 40 20 red easy"
)

var features = []feature{
	{name: "matches", command: "matches", screens: "Your matches > esc back"},
	{name: "inbox", command: "inbox"},
	{name: "who", command: "who", screens: "Lobby > say something"},
	{name: "results", command: "results"},
	{name: "friends", command: "friends", screens: "Friends and ratings > Leaderboards"},
	{name: "names", command: "names p"},
	{name: "leaders", command: "leaders", screens: "Friends and ratings > Leaderboards > four-way"},
	{name: "profile", command: "profile", screens: toProfile + " > older"},
	{name: "history", command: "history", screens: toProfile + " > older > newer"},
	{name: "score", command: "score p2", screens: `Friends and ratings >  p2 {40} > You against them`},
	{name: "tournaments", command: "tournaments", screens: "New match > In a tournament > Organise a tournament"},
	{name: "standings", command: "standings T1", screens: "New match > In a tournament > Swiss > Rules and link"},
	{name: "admin_status", command: "admin status", screens: toAdmin + " > Server status > refresh"},
	{name: "admin_who", command: "admin who", screens: toAdmin + ` > Who is on > 127\.0\.`},
	{name: "admin_tables", friend: "open duel", command: "admin tables", screens: toAdmin + " > Tables > gathering"},
	{name: "admin_reports", command: "admin reports", screens: toAdmin + " > Open reports > spam"},
	{name: "admin_shared", command: "admin shared", screens: toAdmin + ` > Shared addresses > 10\.0\.`},
	{name: "admin_log", command: "admin log", screens: toAdmin + " > Log  > announce"},

	{name: "record", entry: "watch 40", command: "record 40", screens: "replay > whose view"},
	{name: "graph_duel", entry: "watch DUEL", screens: `replay > \d%`},
	{name: "graph_pairs", entry: "watch PAIRS", screens: `replay > \d%`},
	{name: "review_duel", entry: "watch DUEL", command: "review", screens: "replay > tab key moment"},
	{name: "review_pairs", entry: "watch PAIRS", command: "review", screens: "replay > tab key moment"},
	{name: "hint", own: practice, entry: "join CODE", command: "hint", screens: "h > Hint"},
	{name: "odds", own: practice, entry: "join CODE", command: "odds"},
	{name: "puzzle", command: "puzzle", screens: "Puzzle of the day > show the answer"},
	{name: "puzzle_answer", command: "puzzle\npuzzle answer", screens: "Puzzle of the day > show the answer > The way to win"},
	{name: "puzzle_solve", command: "puzzle 258vc\nsolve move c4 c5"},

	{name: "start_computer", command: "new duel bots=master", screens: "Play now > " + seated},
	{name: "start_table", friend: "open duel; ready", entry: "join CODE", command: "ready", screens: "I am ready > " + seated},
	{name: "start_challenge", friend: "challenge p1 duel", command: "accept CODE", screens: "Challenge > Accept > " + seated},
	{name: "start_pairing", friend: "play duel clock=5+3", command: "play duel clock=5+3", screens: "New match > With anybody > Find a game > " + seated},
	{name: "start_daily", friend: "challenge p1 duel clock=3d", command: "accept CODE", screens: "Challenge > Accept > " + seated},
	{name: "start_tournament", friend: "organise swiss duel; enter CODE", own: "enter CODE", entry: "watch CODE", command: "begin CODE", screens: "Begin now > " + seated},
	{name: "start_practice", entry: "watch 40", command: "playon 40 4", screens: "replay > play on > at random"},
}

// BenchmarkFeatures times what a player asks for, over SSH on loopback, from the last key to the end of the answer.
// Each round has a new session, and the median is reported. Run it with -benchtime 5x.
func BenchmarkFeatures(b *testing.B) {
	b.Run("small", func(b *testing.B) { startClub(b, 40, 2000).timeFeatures(b) })
	b.Run("large", func(b *testing.B) { startClub(b, 2000, 100_000).timeFeatures(b) })
}

func (c *club) timeFeatures(b *testing.B) {
	for _, via := range []string{"screens", "text", "api"} {
		reportMedian(b, "arrive/"+via, func(b *testing.B) time.Duration {
			s := c.open(b, via, "")
			defer s.Close()
			return s.Await(greetings[via])
		})
		for _, f := range features {
			if via == "screens" && f.screens != "" || via != "screens" && f.command != "" {
				reportMedian(b, f.name+"/"+via, func(b *testing.B) time.Duration { return c.timeFeature(b, f, via) })
			}
		}
	}
	for _, command := range []string{"record 40", "inbox", "records", "export"} {
		reportMedian(b, command+"/command", func(b *testing.B) time.Duration {
			client := c.regular.Connect(b)
			defer client.Close()
			start := time.Now()
			ends(b, client.Run(b, command, ""), exitOK)
			return time.Since(start)
		})
	}
}

func reportMedian(b *testing.B, name string, round func(*testing.B) time.Duration) {
	b.Run(name, func(b *testing.B) {
		var took []time.Duration
		for b.Loop() {
			took = append(took, round(b))
		}
		slices.Sort(took)
		b.ReportMetric(0, "ns/op") // it would include the preparation
		b.ReportMetric(took[len(took)/2].Seconds()*1000, "ms")
	})
}

var greetings = map[string]string{"screens": `\? rules|esc `, "text": "language ru", "api": "hello"}

func (c *club) open(b *testing.B, via, entry string) *sshtest.Stopwatch {
	if via == "screens" {
		return c.regular.Connect(b).Stopwatch(b, &sshtest.Window{Term: "xterm-256color", Width: 120, Height: 40}, entry)
	}
	return c.regular.Connect(b).Stopwatch(b, nil, via+" "+entry)
}

func (c *club) timeFeature(b *testing.B, f feature, via string) (took time.Duration) {
	if strings.Contains(f.own+f.command, "playon") {
		check(b, c.copies.Wait(b.Context()))
	}
	defer c.awaitNoSessions(b)
	own, friend := c.regular.Bot(b), c.player("friend").Bot(b)
	fill := c.prepare(f, own, friend).Replace
	if via == "api" && f.own == practice { // a bot is back in its seat at once
		f.entry = ""
	}
	s := c.open(b, via, fill(f.entry))
	defer s.Close()
	defer part(own, "giveup", "leave")
	defer part(friend, fill("cancel CODE"), fill("join CODE"), "resign")
	s.Await(greetings[via])
	c.refused.Store(false)
	switch lines := fill(f.command) + "\n"; {
	case via == "screens":
		took = follow(s, strings.Split(f.screens, " > "))
	case strings.HasSuffix(f.screens, seated):
		took = s.Time(lines, "setup")
	case via == "text": // it has no prompt to wait for
		took = s.Time(lines+"quit\n", "Goodbye")
	default:
		took = s.Time(lines, strings.Repeat(`.*"type":"ok".*\n`, strings.Count(lines, "\n")))
	}
	if c.refused.Load() {
		b.Fatal("it was refused")
	}
	return took
}

// follow returns how long the last step of a path took.
func follow(s *sshtest.Stopwatch, path []string) (took time.Duration) {
	for i, step := range path[:len(path)-1] {
		if len(step) > 1 {
			step = s.ClickOn(step)
		}
		took = s.Time(step, path[i+1])
	}
	return took
}

// prepare returns what fills in the feature's texts.
func (c *club) prepare(f feature, own, friend *sshtest.Bot) *strings.Replacer {
	var code string
	run := func(who *sshtest.Bot, commands string) {
		for command := range strings.SplitSeq(commands, "; ") {
			if command != "" {
				code = cmp.Or(who.OK(strings.ReplaceAll(command, "CODE", code)).Code, code)
			}
		}
	}
	run(friend, f.friend)
	run(own, f.own)
	if f.entry == "watch DUEL" || f.entry == "watch PAIRS" {
		c.reviewed += 40
	}
	return strings.NewReplacer("CODE", code, "DUEL", strconv.Itoa(c.reviewed), "PAIRS", strconv.Itoa(c.reviewed-20))
}

// part ends whatever has begun, with those of the commands that apply, and hangs up.
func part(who *sshtest.Bot, commands ...string) {
	for _, command := range commands {
		_, _ = who.Do(command)
	}
	who.Client.Close()
}
