package lang

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/tui/internal/term"
)

var russian = Find("ru")

func TestTheClientsLocaleComesBeforeTheFallback(t *testing.T) {
	for _, c := range []struct {
		env            []string
		fallback, want string
	}{
		{nil, "", "en"},
		{nil, "ru", "ru"},
		{[]string{"LANG=ru_RU.UTF-8"}, "en", "ru"},
		{[]string{"LANG=en_GB"}, "ru", "en"},
		{[]string{"LANG=C.UTF-8"}, "ru", "ru"},
		{[]string{"LANG=fr_FR.UTF-8"}, "ru", "ru"},
		{[]string{"LANG=ru_RU", "LC_ALL=en_US"}, "ru", "en"},
		{[]string{"LANG=en_US", "LC_MESSAGES=RU"}, "", "ru"},
		{[]string{"LANG=en_US", "LC_CTYPE=ru_RU.UTF-8"}, "", "en"},
		{[]string{"LC_ALL=", "LC_CTYPE=ru_UA.UTF-8"}, "", "ru"},
	} {
		if got := Choose(term.Client{Env: c.env}.Locale(), c.fallback).Code; got != c.want {
			t.Errorf("%v with fallback %q: got %s, want %s", c.env, c.fallback, got, c.want)
		}
	}
}

func TestUsersTextIsNoPlaceholder(t *testing.T) {
	got := English.T("text.says", "Name", "{{.Text}}", "Text", "{{.Name}} {{.")
	if want := "{{.Text}} says: {{.Name}} {{."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLookupsAreCheap(t *testing.T) {
	var kept string
	if n := testing.AllocsPerRun(10, func() { kept = russian.Item(engine.Paper) }); n != 0 || kept != "бумага" {
		t.Errorf("a plain message took %v allocations, and is %q", n, kept)
	}
	if n := testing.AllocsPerRun(10, func() { kept = russian.T("text.you_are", "Name", "otter") }); n != 1 {
		t.Errorf("a message with an argument took %v allocations", n)
	}
}

func TestErrors(t *testing.T) {
	_, badStone := engine.ParseStone("z9")
	match := engine.NewMatch(engine.Duel)
	for want, err := range map[string]error{
		"На поле нет клетки «z9».":     fmt.Errorf("wrapped: %w", badStone),
		"Не сейчас: идёт расстановка.": match.Apply(engine.Red, engine.Action{Verb: engine.Move}),
		"Too many x": &engine.Refusal{Code: "from_the_edge", Message: "too many %s", Detail: "x"},
		"На сервере что-то пошло не так. Попробуйте ещё раз.": errors.New("open /var/lib/secret: denied"),
	} {
		if got := russian.Error(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func clash(attacker engine.Seat, with engine.Item, defender engine.Seat, against engine.Item, outcome engine.Outcome) engine.Event {
	return engine.Event{Kind: engine.EventClash, Seat: attacker, Clash: engine.Clash{
		Attacker: engine.Combatant{Figure: attacker.Figure(0), Stone: 0, Item: with},
		Defender: engine.Combatant{Figure: defender.Figure(0), Stone: 1, Item: against},
		Outcome:  outcome,
	}}
}

func TestNarration(t *testing.T) {
	const you, otter, yellow, green = engine.Red, engine.Blue, engine.Yellow, engine.Green
	for _, c := range []struct {
		event  engine.Event
		en, ru string
	}{
		{clash(otter, engine.Scissors, you, engine.Paper, engine.AttackerWins),
			"otter attacks a2 from a1: otter's scissors beat your paper.",
			"otter нападает с a1 на a2: ножницы игрока otter бьют вашу бумагу."},
		{clash(you, engine.Paper, green, engine.Captain, engine.AttackerWins),
			"You attack a2 from a1: your paper beats green's captain.",
			"Вы нападаете с a1 на a2: ваша бумага бьёт капитана зелёного."},
		{clash(yellow, engine.Paper, you, engine.Dynamite, engine.BothFall),
			"Yellow attacks a2 from a1: your dynamite blows up yellow's paper, and both fall.",
			"Жёлтый нападает с a1 на a2: ваш динамит взрывает бумагу жёлтого и гибнет сам."},
		{clash(you, engine.Rock, otter, engine.Rock, engine.DefenderWins),
			"And so otter's rock beats your rock.", "Значит, камень игрока otter бьёт ваш камень."},
		{engine.Event{Kind: engine.EventThrow, Signs: engine.Signs{engine.Rock, engine.Scissors, engine.Rock}, Seats: 0b101},
			"Tsu-e-fa! The signs: you rock, otter scissors, yellow rock. Still in the throw: you and yellow.",
			"Цу-е-фа! Знаки: вы — камень, otter — ножницы, жёлтый — камень. Спор продолжают: вы и жёлтый."},
		{engine.Event{Kind: engine.EventSettle, Seat: otter, To: 1, MaySwap: true},
			"otter advances from a1 to a2. The figure may have been swapped.", "otter переходит с a1 на a2. Фигуру могли подменить."},
		{engine.Event{Kind: engine.EventResign, Seat: you, Reason: engine.OutOfTime}, "You run out of time.", "Ваше время вышло."},
		{engine.Event{Kind: engine.EventNoDraw, Seat: engine.Red, Seats: 0b11}, "You withdraw your offer of a draw.", "Вы отзываете предложение ничьей."},
		{engine.Event{Kind: engine.EventNoDraw, Seat: engine.Yellow, Seats: 0b1}, "Yellow declines the draw.", "Жёлтый отказывается от ничьей."},
		{engine.Event{Kind: engine.EventEnd, Result: engine.Won, Seats: 0b101}, "You and yellow win!", "Вы и жёлтый побеждаете!"},
	} {
		for l, want := range map[*Lang]string{English: c.en, russian: c.ru} {
			n := Narrator{Lang: l, You: you, Names: [...]string{"heron", "otter", "computer", "computer"}}
			if got := n.Tell(c.event); got != want {
				t.Errorf("got  %q\nwant %q", got, want)
			}
		}
	}
}

func TestEveryEventOfRandomMatchesIsASentence(t *testing.T) {
	unfinished := regexp.MustCompile(`[a-z]\.[a-z]|\{\{|  | [.,:]|[^.!]$`)
	random := rand.New(rand.NewPCG(1, 2))
	for game := range 40 {
		match := engine.NewMatch(engine.Modes()[game%4])
		formation, _ := engine.ParseFormation("RPSCDRPS")
		view := match.View(engine.NoSeat)
		for ; view.Phase != engine.PhaseOver; view = match.View(engine.NoSeat) {
			seat, action := view.Waiting.First(), engine.Action{Verb: engine.Setup, Formation: formation}
			if legal := match.View(seat).Legal; random.IntN(100) == 0 {
				action = engine.Action{Verb: engine.Draw + engine.Verb(random.IntN(2)), Reason: engine.Reason(random.IntN(3))}
			} else if len(legal) > 0 {
				action = legal[random.IntN(len(legal))]
			}
			_ = match.Apply(seat, action) // an early offer of a draw is refused
		}
		for _, event := range view.Events {
			for _, l := range all {
				for you := range engine.NoSeat + 1 {
					if told := (Narrator{Lang: l, You: you, Names: [4]string{"otter"}}).Tell(event); unfinished.MatchString(told) {
						t.Fatalf("%+v is told as %q", event, told)
					}
				}
			}
		}
	}
}

func TestAnotherPlayersLackOfAKeyIsNotBlamedOnTheAsker(t *testing.T) {
	guest := &engine.Refusal{Code: "guest"}
	if own, other := English.Error(guest), English.Error(guest.About("wren")); !strings.Contains(own, "ssh-keygen") || other != "wren is a guest, and that needs an account." {
		t.Errorf("%q, and about another %q", own, other)
	}
}
