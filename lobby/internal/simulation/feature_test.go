package simulation

import (
	"strings"
	"time"
)

// registered has a function for each feature, which adds it to a new world.
// What a feature has to remember lives in that function's variables.
var registered []func(*world)

func register(add func(*world)) { registered = append(registered, add) }

// features is what they have added.
type features struct {
	commands    []command
	stories     []func()
	words       map[string]func(*client) string
	methods     map[string]func(*call) error
	answerHooks []func(*call)
	timeHooks   []func(time.Duration)
	stopHooks   []func()
	commitHooks []hook[[]change]
	sendHooks   []hook[*try]

	alwaysTrue, trueAtRest, trueAtEnd []invariant
}

type command struct {
	weight   float64
	fits     func(*client) bool
	template string
	sent     int
}

type invariant struct {
	name  string
	check func()
}

// hook is an invariant about something that happens.
type hook[T any] struct {
	name  string
	check func(T)
}

// command has clients send a line, mostly those that it fits. In the template a
// word in [brackets] may be left out, a|b is either, and CAPITALS are filled in.
func (f *features) command(weight float64, fits func(*client) bool, template string) {
	f.commands = append(f.commands, command{weight: weight, fits: fits, template: template})
}

// word says how to fill in a word in capitals.
func (f *features) word(name string, choose func(*client) string) {
	if f.words == nil {
		f.words = map[string]func(*client) string{}
	}
	f.words[name] = choose
}

// method makes a command of what is done through Go, and not by a line of text.
// It runs on the call's own goroutine.
func (f *features) method(name string, run func(*call) error) {
	if f.methods == nil {
		f.methods = map[string]func(*call) error{}
	}
	f.methods[name] = run
}

func (f *features) onAnswer(hook func(*call)) { f.answerHooks = append(f.answerHooks, hook) }

// onTime hears of time that has passed while the server ran.
func (f *features) onTime(hook func(time.Duration)) { f.timeHooks = append(f.timeHooks, hook) }

// onStop hears of the end of a run, in good order or by a crash.
func (f *features) onStop(hook func()) { f.stopHooks = append(f.stopHooks, hook) }

// onCommit adds an invariant that follows the committed rows. It is called at each look, also with none.
func (f *features) onCommit(name string, check func([]change)) {
	f.commitHooks = append(f.commitHooks, hook[[]change]{name, check})
}

// onSend adds an invariant that holds for each try of a message that leaves the server.
func (f *features) onSend(name string, check func(*try)) {
	f.sendHooks = append(f.sendHooks, hook[*try]{name, check})
}

// always adds an invariant that holds even while a commit is held.
func (f *features) always(name string, check func()) {
	f.alwaysTrue = append(f.alwaysTrue, invariant{name, check})
}

// atRest adds an invariant that holds after every step, once every command has its answer.
func (f *features) atRest(name string, check func()) {
	f.trueAtRest = append(f.trueAtRest, invariant{name, check})
}

// atEnd adds an invariant that holds a while after everybody has gone.
func (f *features) atEnd(name string, check func()) {
	f.trueAtEnd = append(f.trueAtEnd, invariant{name, check})
}

// fill makes a line from a template.
func (w *world) fill(c *client, template string) string {
	var line []string
	for word := range strings.FieldsSeq(template) {
		if word[0] == '[' && w.chance(0.5) {
			continue
		}
		word = pick(w, strings.Split(strings.Trim(word, "[]"), "|")...)
		value := word[strings.Index(word, "=")+1:]
		if choose := w.words[value]; choose != nil {
			word = strings.TrimSuffix(word, value) + choose(c)
		}
		line = append(line, word)
	}
	return strings.Join(line, " ")
}

func (w *world) chance(p float64) bool { return w.rng.Float64() < p }

// pick returns one of the choices, or the zero value if there is none.
func pick[T any](w *world, choices ...T) (choice T) {
	if len(choices) == 0 {
		return choice
	}
	return choices[w.rng.IntN(len(choices))]
}

// recent picks one of the last few.
func recent[T any](w *world, all []T) T { return pick(w, all[max(0, len(all)-4):]...) }

// where returns the clients that pass a test.
func (w *world) where(test func(*client) bool) (found []*client) {
	for _, c := range w.clients {
		if test(c) {
			found = append(found, c)
		}
	}
	return found
}
