package server

import (
	"regexp"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

func TestAOneShotCommandMakesNoAccount(t *testing.T) {
	admin := sshtest.Player("", "vera")
	h := start(t, func(s *settings) { s.rules.Admins = []string{admin.Fingerprint()} })
	admin.Address = h.address
	h.player("boris").Bot(t)
	cron := h.player("anna")
	for _, command := range []string{"inbox", "export", "records"} {
		ends(t, cron.Run(t, command, ""), exitFailure, cron.Fingerprint(), "link CODE")
		ends(t, h.guest().Run(t, command, ""), exitFailure, "needs an account")
	}
	for command, status := range map[string]int{"records boris": exitOK, "record ZZZZZ": exitFailure, "admin who": exitFailure, "help": exitOK, "inbx": exitUsage} {
		ends(t, cron.Run(t, command, ""), status)
	}
	ends(t, admin.Run(t, "admin rename boris bob", ""), exitOK)
	contains(t, admin.Run(t, "admin log", "").Out, "vera", "rename boris bob")
	for _, name := range []string{"anna", "vera"} {
		ends(t, h.guest().Run(t, "records "+name, ""), exitFailure, name)
	}
}

func TestAKeyThatIsTurnedAwayGetsNoAccount(t *testing.T) {
	h := start(t, func(s *settings) { s.Limits.Connections = 1 })
	first := h.guest().Bot(t)
	ends(t, h.player("anna").Run(t, "text", ""), exitFailure, "full")
	ends(t, first.Client.Run(t, "records anna", ""), exitFailure, "anna")
}

func TestANewKeyIsToldHowToLinkItself(t *testing.T) {
	h := start(t, nil)
	if first := h.player("anna").Run(t, "api", "who\n"); strings.Contains(first.Out, "new_key") {
		t.Error("a newcomer whose name is free was told:", first.Out)
	}
	contains(t, h.player("anna").Run(t, "api", "").Out, `"notice":"new_key"`, `"detail":"anna2"`, "link CODE")
	contains(t, h.player("root").Run(t, "api", "").Out, `"notice":"new_key"`)
	for locale, told := range map[string]string{"en_GB.UTF-8": "key is new", "ru_RU.UTF-8": "впервые"} {
		window := sshtest.Usual
		window.Env = []string{"LANG=" + locale}
		table := h.guest().Bot(t).OK("new duel").Code
		for _, command := range []string{"", "join " + table, "watch " + table, "text", "join ZZZZZ"} {
			term := h.player("anna").Connect(t).Terminal(t, window, command)
			term.Wait(told)
			_, _ = term.Keys.Write([]byte("\x03")) // a refused command has ended by itself
			term.Status()
			contains(t, term.Raw(), "ssh -o IdentitiesOnly=yes -i KEY_FILE -p 2222 play.example.org text", "link")
		}
	}
}

func TestTheAdviceToANewKeyWorks(t *testing.T) {
	h := start(t, nil)
	own, other := h.player("anna"), h.player("anna")
	own.Bot(t)
	table := h.guest().Bot(t).OK("new duel").Code
	contains(t, other.Run(t, "text join "+table, "resign\n").Out, "you are anna2")
	code := regexp.MustCompile(`type: link (\S+)`).FindStringSubmatch(own.Run(t, "text", "link\n").Out)[1]
	if again := other.Run(t, "text", "link "+code+"\n"); strings.Contains(again.Out, "key is new") {
		t.Error("told twice:", again.Out)
	}
	if hello := other.Bot(t).Hello; hello.Name != "anna" {
		t.Fatal(hello.Raw)
	}
}
