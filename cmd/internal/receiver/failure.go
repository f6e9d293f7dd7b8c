package receiver

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/textproto"
	"regexp"
	"strings"
	"syscall"

	"github.com/nicholas-fedor/shoutrrr/pkg/services/chat/telegram"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/email/smtp"
)

// A failure is an error in this package's own words, which is safe to show.
type failure string

func (f failure) Error() string { return string(f) }

const (
	errTopic failure = "a topic is made of letters, digits, - and _"
	errPanic failure = "shoutrrr failed unexpectedly"

	errNoAnswer    failure = "no answer in 10s"
	errRefused     failure = "connection refused"
	errClosed      failure = "the server closed the connection"
	errUnreachable failure = "the server cannot be reached"
	errNoHost      failure = "the server's name could not be looked up"
	errCertificate failure = "the server's certificate is not trusted"
	errNoTLS       failure = "the server does not speak TLS"
	errNoStartTLS  failure = "the server does not offer STARTTLS"
	errTooLong     failure = "the message is too long"
	errOther       failure = "the message was refused, or the answer was not understood"
)

// Some services keep only the text of an error, so these are also recognised at the end of one.
var knownEndings = []failure{
	errNoAnswer, errRefused, errClosed, errUnreachable, errNoHost, errCertificate, errNoTLS,
	"invalid_auth", "channel_not_found", "not_in_channel", "missing_scope", // Slack's API says these with status 200
}

var answeredEnding = regexp.MustCompile(`the server answered \d{3}$`)

func statusFailure(status int) failure {
	return failure(fmt.Sprintf("the server answered %d", status))
}

// explain picks one of the fixed texts above. It never passes on the words of
// err, which may quote the URL or what the server answered.
func explain(err error) failure {
	if known, ok := errors.AsType[failure](err); ok {
		return known
	}
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		return statusFailure(reply.Code)
	}
	switch {
	case hasType[*net.DNSError](err):
		return errNoHost
	case isTimeout(err):
		return errNoAnswer
	case errors.Is(err, syscall.ECONNREFUSED):
		return errRefused
	case errors.Is(err, syscall.EHOSTUNREACH), errors.Is(err, syscall.ENETUNREACH):
		return errUnreachable
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, syscall.ECONNRESET), errors.Is(err, syscall.EPIPE):
		return errClosed
	case hasType[*tls.CertificateVerificationError](err):
		return errCertificate
	case hasType[tls.RecordHeaderError](err), errors.Is(err, http.ErrSchemeMismatch):
		return errNoTLS
	case errors.Is(err, smtp.ErrServerNoStartTLS):
		return errNoStartTLS
	case errors.Is(err, telegram.ErrMessageTooLong):
		return errTooLong
	}
	if ending := answeredEnding.FindString(err.Error()); ending != "" {
		return failure(ending)
	}
	for _, known := range knownEndings {
		if strings.HasSuffix(err.Error(), string(known)) {
			return known
		}
	}
	return errOther
}

func hasType[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func isTimeout(err error) bool {
	network, ok := errors.AsType[net.Error](err)
	return ok && network.Timeout() || errors.Is(err, context.DeadlineExceeded)
}
