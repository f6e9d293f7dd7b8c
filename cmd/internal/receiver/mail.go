package receiver

import (
	"mime"
	"net/mail"
	"strings"

	"github.com/nicholas-fedor/shoutrrr/pkg/services/email/smtp"
)

const maxSubjectRunes = 70

// subject is the URL's, or else the text's first line. shoutrrr writes it into the header as it is, so it is encoded here.
func subject(config *smtp.Config, text string) string {
	line := config.Subject
	if line == "" {
		line, _, _ = strings.Cut(strings.TrimSpace(text), "\n")
	}
	if runes := []rune(line); len(runes) > maxSubjectRunes {
		line = string(runes[:maxSubjectRunes-1]) + "…"
	}
	return mime.BEncoding.Encode("utf-8", line)
}

func validMailAddresses(config *smtp.Config) bool {
	config.FixEmailTags()
	for _, address := range append([]string{config.FromAddress}, config.ToAddresses...) {
		if parsed, err := mail.ParseAddress(address); err != nil || parsed.Address != address {
			return false
		}
	}
	return len(config.ToAddresses) > 0
}
