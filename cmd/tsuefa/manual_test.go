package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheManualAndTheCompletionsHaveEveryFlag(t *testing.T) {
	t.Parallel()
	page := strings.ReplaceAll(succeeds(t, run(t, "", "manual")), `\-`, "-")
	zsh, fish := succeeds(t, run(t, "", "completion", "zsh")), succeeds(t, run(t, "", "completion", "fish"))
	for _, command := range new(commands).parser().Model.Children {
		for _, f := range command.Flags {
			contains(t, page, append(f.Envs, "tsuefa "+command.Name, "--"+f.Name)...)
			contains(t, zsh, "--"+f.Name)
			contains(t, fish, "-l "+f.Name+" ")
		}
	}
}

func TestBashCompletes(t *testing.T) {
	t.Parallel()
	needs(t, "bash")
	script := succeeds(t, run(t, "", "completion", "bash"))
	for typed, want := range map[string]string{
		"re": "replay restore", "--backup-": "--backup-every --backup-keep --backup-dir", "check --chat e": "established",
		"--chat = n": "nobody", "--chat =": "all established nobody", "restore --ho": "--host-keys", "completion z": "zsh", "replay --li": "",
	} {
		command := exec.Command("bash", "-c", script+`COMP_WORDS=(tsuefa `+typed+`); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tsuefa; echo "${COMPREPLY[*]}"`)
		if out, err := command.Output(); err != nil || strings.TrimSpace(string(out)) != want {
			t.Errorf("%s: %q, %v", typed, out, err)
		}
	}
}
