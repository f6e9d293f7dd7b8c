package server

import (
	"strings"
	"testing"
	"unicode"

	"tsuefa/cmd/internal/sshtest"
)

func TestPuTTYIsKnownByItsVersion(t *testing.T) {
	h := start(t, nil)
	for _, c := range []struct {
		version, term string
		colours256    bool
	}{
		{"PuTTY_Release_0.78", "xterm", true},
		{"PuTTY_KiTTY", "xterm", true},
		{"MoTTY_Release_0.73", "xterm", true},
		{"PuTTY_Release_0.78", "vt220", false},
		{"OpenSSH_9.2", "putty", true},
		{"OpenSSH_9.2", "xterm", false},
	} {
		v := h.guest()
		v.Version = "SSH-2.0-" + c.version
		term := v.Connect(t).Terminal(t, sshtest.Window{Term: c.term}, "")
		if term.Wait("Play now"); strings.Contains(term.Raw(), "8;5;") != c.colours256 {
			t.Errorf("%+v got %q", c, term.Raw())
		}
	}
}

func TestPlinkInAConsoleWithoutUTF8GetsASCII(t *testing.T) {
	v := start(t, nil).guest()
	v.Version = "SSH-2.0-PuTTY_Release_0.78"
	term := v.Connect(t).Terminal(t, sshtest.Window{Term: "xterm"}, "")
	term.Wait("╭──")
	term.Type("\x1b[2;4R") // the cursor has moved a cell for each byte of one character
	term.Wait("+--")
}

func onlyASCII(t *testing.T, text string, parts ...string) {
	t.Helper()
	if contains(t, text, parts...); strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("not ASCII:\n%s", text)
	}
}

func TestATerminalWithoutUTF8GetsOnlyASCII(t *testing.T) {
	h := start(t, func(s *settings) {
		s.Front.Language, s.Front.Name, s.Front.Welcome = "ru", "Клуб", "Привет — всем"
	})
	anna, boris := h.player("anna"), h.player("Борис").Bot(t)
	anna.Bot(t).OK("set language ru")
	boris.OK("challenge anna duel clock=1d")
	for _, locale := range []string{"LANG=ru_RU.KOI8-R", "LC_ALL=ru_RU.CP1251", "LC_CTYPE=de_DE.ISO-8859-1", "LANG=de_DE@euro", "LANG=C"} {
		guest := h.guest()
		guest.Env = []string{locale}
		anna.Env = guest.Env
		onlyASCII(t, guest.Run(t, "text", "help all\nrules\nwho\nnew duel bots=easy\nsetup\nboard\nquit\n").Out, "Privet - vsem", "in plain text", "Boris")
		onlyASCII(t, guest.Run(t, "text", "language ru\nhelp\n").Out, "Russkii")
		onlyASCII(t, anna.Run(t, "inbox", "").Out, "Boris")
		onlyASCII(t, guest.Run(t, "help", "").Out, "join CODE")
		onlyASCII(t, guest.Run(t, "records Нет", "").Err, "Net")
		contains(t, guest.Run(t, "api", "who\n").Out, "Борис")
	}
	window := sshtest.Window{Term: "xterm-256color", Env: []string{"LANG=ru_RU.KOI8-R"}}
	text := h.guest().Connect(t).Terminal(t, window, "text")
	text.Wait("plain text")
	boris.OK("say чао 猫 👍")
	text.Wait("Boris says: cao ?? ??")
	screens := h.guest().Connect(t).Terminal(t, window, "join "+boris.OK("new duel").Code)
	screens.Wait("Boris")
	screens.Type("\x03")
	screens.Status()
	onlyASCII(t, text.Raw()+screens.Raw(), "resume")
}

func TestADumbTerminalGoesByItsLocale(t *testing.T) {
	window := sshtest.Window{Term: "dumb", Env: []string{"LANG=ru_RU.UTF-8"}}
	start(t, nil).guest().Connect(t).Terminal(t, window, "").Wait("текстовый режим")
}
