package receiver

import (
	"bytes"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/nicholas-fedor/shoutrrr/pkg/router"
)

func parseEither(raw string) (URL, error) {
	if strings.Contains(raw, placeholder) {
		return ParseWithTopic(raw)
	}
	return Parse(raw)
}

func mustParse(t *testing.T, raw string) URL {
	t.Helper()
	u, err := parseEither(raw)
	if err != nil {
		t.Fatalf("%s: %v", raw, err)
	}
	return u
}

func TestEveryDocumentedURLParses(t *testing.T) {
	page, err := os.ReadFile("../../../docs/messages.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## URLs\n")
	seen := map[string]bool{}
	for _, found := range regexp.MustCompile("\\| `([a-z+]+://[^`]+)` \\|").FindAllStringSubmatch(section, -1) {
		seen[mustParse(t, strings.ReplaceAll(found[1], `\,`, ",")).String()] = true
	}
	for service := range urlForms {
		if !seen[service] {
			t.Error("no example for", service)
		}
	}
}

func TestAWrongURLIsExplainedWithoutQuotingIt(t *testing.T) {
	for raw, want := range map[string]string{
		"":                                   "begins with its service",
		"secret:secret@example.org":          "begins with its service",
		"secret0123456789://example.org":     "begins with its service",
		"foo://secret@secret/secret":         `"foo" is not a service of shoutrrr`,
		"https://example.org/secret":         "write generic+https://",
		"http://example.org/{topic}":         "write generic+http://",
		"logger://":                          "sends nothing",
		"ntfy://me:secret/secret@host/a":     "cannot be read",
		"ntfy://host/a?title=%secret":        "cannot be read",
		"ntfy://host/secret\n":               "cannot be read",
		"ntfy://secret@host":                 "the form is ntfy://",
		"ntfy:///secret":                     "the form is ntfy://",
		"ntfy+https://host/secret":           "the form is ntfy://",
		"ntfy://host/a?scheme=secret":        "the form is ntfy://",
		"ntfy://host/a?secret=secret":        "unknown option",
		"ntfy://{topic}.host/secret":         "only be in the path or the query",
		"ntfy://secret:{topic}@host/a":       "only be in the path or the query",
		"ntfy://host/secret?title={topic}":   "must be in the path",
		"telegram://secret@telegram?chats=1": "the form is telegram://",
		"telegram://1:secret@telegram":       "the form is telegram://",
		"telegram://1:secret@t?chats=":       "the form is telegram://",
		"discord://secret":                   "the form is discord://",
		"discord://secret@1/raw":             "plain text",
		"slack://secret@webhook":             "the form is slack://",
		"matrix://secret@host":               "the form is matrix://",
		"matrix://:secret@host?rooms=":       "the form is matrix://",
		"matrix://:secret@host?rooms=#a":     "write # as %23",
		"smtp://a:secret@host?from=a@b":      "the form is smtp://",
		"smtp://host?from=a@b&to=secret":     "the form is smtp://",
		"generic+ftp://host/secret":          "the form is generic+https://",
		"generic://host?template=secret":     "the only template is json",
		"zulip://secret":                     "wrong form; see https://",

		"telegram://1:secret@t?chats=1&parsemode=html": "plain text",
		"smtp://secret?from=a@b&to=c@d&usehtml=yes":    "plain text",
	} {
		_, err := parseEither(raw)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v, want %q", raw, err, want)
		}
	}
}

func TestOnlyOneKindOfURLHasATopic(t *testing.T) {
	if _, err := Parse("ntfy://host/{topic}"); err == nil {
		t.Error("Parse took a topic")
	}
	if _, err := ParseWithTopic("ntfy://host/club"); err == nil {
		t.Error("ParseWithTopic needs no topic")
	}
}

func TestNoServicePanicsOrQuotesAShortURL(t *testing.T) {
	for _, service := range new(router.ServiceRouter).ListServices() {
		for _, rest := range []string{"://", "://secret", "://secret@", ":///secret", "://secret:secret@secret/secret?secret", "+https://secret"} {
			if _, err := Parse(service + rest); err != nil && strings.Contains(err.Error(), "secret") {
				t.Error(err)
			}
		}
	}
}

func TestParsingMakesNoConnection(t *testing.T) {
	server := serve(t, func(http.ResponseWriter, *http.Request) {})
	mustParse(t, "matrix://me:secret@"+server.host+"?disabletls=yes&rooms={topic}").Link("a")
	mustParse(t, "ntfy://"+server.host+"/{topic}?scheme=http").Link("a")
	mustParse(t, "smtp://"+server.host+"?from=a@b&to=c@d")
	if server.connections.Load() != 0 {
		t.Error("there was a connection")
	}
}

func TestPrintingShowsOnlyTheService(t *testing.T) {
	u := mustParse(t, "Matrix://secret:secret@secret?rooms=secret")
	u.login.token.Store(new("secret"))
	if u.String() != "matrix" {
		t.Error("got", u)
	}
	var out bytes.Buffer
	// fmt calls no method of an unexported field.
	for _, value := range []any{u, &u, []URL{u}, struct{ u URL }{u}, &struct{ u *URL }{&u}} {
		for _, verb := range strings.Fields("%v %+v %#v %s %q %d %x %p %t") {
			fmt.Fprintf(&out, verb, value)
		}
		slog.New(slog.NewTextHandler(&out, nil)).Info("", "url", value)
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "url", value)
	}
	if text := out.String(); strings.Contains(text, "secret") || strings.Contains(text, fmt.Sprintf("%x", "secret")) {
		t.Error(text)
	}
}

func TestLink(t *testing.T) {
	for raw, want := range map[string]string{
		"ntfy://me:secret@example.org/{topic}?click=secret":            "https://example.org/abc",
		"ntfy://example.org:8080/base/club-{topic}?scheme=http":        "http://example.org:8080/base/club-abc",
		"ntfy://[::1]:8080/{topic}?disabletls=yes":                     "http://[::1]:8080/abc",
		"generic+http://me:secret@example.org:81/a%2Fb/{topic}?secret": "http://example.org:81/a%2Fb/abc",
		"generic://example.org/{topic}?@Authorization=secret":          "https://example.org/abc",
		"generic+https://example.org/secret?to={topic}":                "",
		"mattermost://example.org/secret/{topic}":                      "",
		"matrix://:secret@example.org?rooms={topic}":                   "",
	} {
		if got := mustParse(t, raw).Link("abc"); got != want {
			t.Errorf("%s: got %q, want %q", raw, got, want)
		}
	}
}
