package receiver

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/nicholas-fedor/shoutrrr/pkg/format"
	"github.com/nicholas-fedor/shoutrrr/pkg/router"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/chat/discord"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/chat/matrix"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/chat/telegram"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/email/smtp"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/push/ntfy"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/specialized/generic"
	"github.com/nicholas-fedor/shoutrrr/pkg/types"
	"github.com/nicholas-fedor/shoutrrr/pkg/util"
	"golang.org/x/sync/errgroup"
)

const shoutrrrDocs = "https://shoutrrr.nickfedor.com"

var urlForms = map[string]string{
	"discord":  "discord://TOKEN@WEBHOOK_ID",
	"generic":  "generic+https://HOST/PATH",
	"matrix":   "matrix://USER:PASSWORD@HOST/?rooms=ROOM",
	"ntfy":     "ntfy://HOST/TOPIC",
	"slack":    "slack://hook:TOKEN@webhook",
	"smtp":     "smtp://USER:PASSWORD@HOST:PORT/?from=ADDRESS&to=ADDRESS",
	"telegram": "telegram://BOT_ID:TOKEN@telegram?chats=CHAT",
}

// urlStart finds the service, and the user and host. An unknown service is
// quoted in an error, so only a short word counts as one, and a token does not.
var urlStart = regexp.MustCompile(`^([A-Za-z]{1,12})(?:\+[A-Za-z]+)?://([^/?]*)`)

var errForm = errors.New("wrong form")

// Parse checks the form of a URL for --announce or --alert. It makes no connection.
func Parse(raw string) (URL, error) {
	if strings.Contains(raw, placeholder) {
		return URL{}, errors.New("only the URL for --notify may contain {topic}")
	}
	return parse(raw)
}

// ParseWithTopic checks the form of the URL for --notify, which has {topic} in
// its path or query. It makes no connection.
func ParseWithTopic(raw string) (URL, error) {
	u, err := parse(raw)
	if err != nil {
		return URL{}, err
	}
	if !strings.Contains(raw, placeholder) {
		return URL{}, errors.New("the URL must contain {topic}, as in ntfy://ntfy.example.org/{topic}")
	}
	if beforeQuery, _, _ := strings.Cut(raw, "?"); u.service == ntfy.Scheme && !strings.Contains(beforeQuery, placeholder) {
		return URL{}, errors.New("ntfy: {topic} must be in the path, or all players would get each other's messages")
	}
	return u, nil
}

func parse(raw string) (URL, error) {
	start := urlStart.FindStringSubmatch(raw)
	if start == nil {
		return URL{}, errors.New("a URL begins with its service, such as ntfy:// or telegram://; see " + shoutrrrDocs)
	}
	name, userAndHost := strings.ToLower(start[1]), start[2]
	switch {
	case name == "http" || name == "https":
		return URL{}, fmt.Errorf("for a webhook, write generic+%s:// in place of %[1]s://", name)
	case name == "logger":
		return URL{}, errors.New("logger: this service sends nothing")
	case !slices.Contains(new(router.ServiceRouter).ListServices(), name):
		return URL{}, fmt.Errorf("%q is not a service of shoutrrr; see %s", name, shoutrrrDocs)
	case strings.Contains(userAndHost, placeholder):
		// A topic in a host's name would be told to the name servers.
		return URL{}, fmt.Errorf("%s: {topic} may only be in the path or the query", name)
	case strings.Contains(raw, "#"):
		return URL{}, fmt.Errorf("%s: write # as %%23, or the rest of the URL is lost", name)
	}

	u := URL{service: name, raw: &raw, timeout: timeout, inFlight: new(errgroup.Group)}
	u.inFlight.SetLimit(maxInFlight)
	address, err := u.address("topic")
	if err != nil {
		return URL{}, fmt.Errorf("%s: the URL cannot be read; check the port, and write special characters as %%XX, such as / in a password as %%2F", name)
	}
	if name == matrix.Scheme && address.User.Username() != "" {
		u.login = newMatrixLogin()
	}
	service, err := newService(address)
	if err == nil {
		err = checkConfig(service, address)
	}
	if err != nil {
		return URL{}, fmt.Errorf("%s: %s", name, explainForm(name, err))
	}
	return u, nil
}

// newService does what the router's Locate does, but keeps the cause of an
// error, makes no connection, and survives the services that panic on a short URL.
func newService(original *url.URL) (service types.Service, err error) {
	defer func() {
		if recover() != nil {
			service, err = nil, errPanic
		}
	}()
	address := new(*original)
	name, _, custom := strings.Cut(address.Scheme, "+")
	if service, err = new(router.ServiceRouter).NewService(name); err != nil {
		return nil, err
	}
	if custom {
		converter, ok := service.(types.CustomURLService)
		if !ok {
			return nil, errForm
		}
		if address, err = converter.GetConfigURLFromCustom(address); err != nil {
			return nil, err
		}
	}
	if name == matrix.Scheme {
		// With a user, Initialize would log in. matrixLogin does that.
		password, _ := address.User.Password()
		address.User = url.UserPassword("", password)
	}
	return service, service.Initialize(address, util.DiscardLogger)
}

// checkConfig refuses what shoutrrr accepts although no message could arrive,
// and the options that would have a text read as markup.
func checkConfig(service types.Service, address *url.URL) error {
	valid := true
	switch service := service.(type) {
	case *telegram.Service:
		if service.Config.ParseMode != telegram.ParseModes.None {
			return failure("messages are plain text, so leave out parsemode")
		}
		valid = len(service.Config.Chats) > 0 && !slices.Contains(service.Config.Chats, "")
	case *discord.Service:
		if service.Config.JSON {
			return failure("messages are plain text, so leave out json and /raw")
		}
	case *smtp.Service:
		if service.Config.UseHTML {
			return failure("messages are plain text, so leave out usehtml")
		}
		valid = address.Hostname() != "" && validMailAddresses(service.Config)
	case *generic.Service:
		if !slices.Contains([]string{"", "json", generic.JSONTemplate}, service.Config.Template) {
			return failure("the only template is json")
		}
		valid = address.Hostname() != "" && slices.Contains([]string{"generic", "generic+http", "generic+https"}, address.Scheme)
	case *ntfy.Service:
		valid = address.Hostname() != "" && (service.Config.Scheme == "http" || service.Config.Scheme == "https")
	case *matrix.Service:
		valid = address.Hostname() != "" && service.Config.Password != ""
	}
	if !valid {
		return errForm
	}
	return nil
}

// explainForm never uses the words of shoutrrr's error, which quote the URL.
func explainForm(name string, err error) string {
	if known, ok := errors.AsType[failure](err); ok && known != errPanic {
		return string(known)
	}
	if errors.Is(err, format.ErrInvalidConfigKey) {
		return "the query has an unknown option; see " + shoutrrrDocs
	}
	if form, ok := urlForms[name]; ok {
		return "the form is " + form + "; for the options see " + shoutrrrDocs
	}
	return "the URL has the wrong form; see " + shoutrrrDocs
}
