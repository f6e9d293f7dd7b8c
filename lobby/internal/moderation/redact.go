package moderation

import (
	"regexp"
	"slices"
	"strings"

	"tsuefa/lobby/internal/words"
)

// erasedAddress stands in the admins' log for an address that is no longer kept.
const erasedAddress = "[address]"

// addressLike finds what may be an IPv4 or an IPv6 address, or a range of either.
var addressLike = regexp.MustCompile(`(?:[[:xdigit:]]*:[[:xdigit:]]*:[[:xdigit:]:]*)?\d+(?:\.\d+){3}(?:/\d+)?|[[:xdigit:]]*(?::[[:xdigit:]]*){2,7}(?:/\d+)?`)

// WithoutAddresses replaces every address and range in an admin's command, those in its reason too.
func WithoutAddresses(command string) string {
	return addressLike.ReplaceAllStringFunc(command, func(word string) string {
		if _, isAddress := parseNetwork(word); isAddress {
			return erasedAddress
		}
		return word
	})
}

// WithoutGuestName makes anonymous the player whom an admin's command is about, if it is about one.
func WithoutGuestName(command string) string {
	fields := strings.Fields(strings.ToLower(WithoutAddresses(command)))
	if len(fields) < 2 || !slices.Contains([]string{"kick", "mute", "ban", "rename"}, fields[0]) || fields[1] == erasedAddress {
		return command
	}
	return words.EraseSubject(command)
}
