package receiver

import (
	"bytes"
	"crypto/tls"
	"io"
	"mime"
	"net"
	"net/http/httptest"
	"net/mail"
	"net/textproto"
	"strings"
	"testing"
	"time"
)

// serveMail takes the user me with the password right, and every recipient but
// nobody. Its encryption is "", "starttls" or "tls".
func serveMail(t *testing.T, encryption string) (host string, mails chan []byte) {
	certified := httptest.NewTLSServer(nil)
	certified.Close()
	mails = make(chan []byte, 10)
	return listen(t, func(conn net.Conn) {
		if encryption == "tls" {
			conn = tls.Server(conn, certified.TLS)
		}
		text := textproto.NewConn(conn)
		for answer := "220 hello"; text.PrintfLine("%s", answer) == nil; {
			line, err := text.ReadLine()
			if line == "STARTTLS" {
				_ = text.PrintfLine("220 go on")
				text = textproto.NewConn(tls.Server(conn, certified.TLS))
				line, err = text.ReadLine()
			}
			switch {
			case err != nil:
				return
			case line == "QUIT":
				answer = "221 bye"
			case strings.HasPrefix(line, "EHLO") && encryption == "starttls":
				answer = "250-hello\r\n250 STARTTLS"
			case line == "AUTH PLAIN AG1lAHJpZ2h0":
				answer = "235 ok"
			case strings.HasPrefix(line, "AUTH"):
				answer = "535 " + line
			case strings.Contains(line, "nobody"):
				answer = "550 " + line
			case line == "DATA":
				_ = text.PrintfLine("354 go on")
				data, _ := text.ReadDotBytes()
				mails <- data
				fallthrough
			default:
				answer = "250 ok"
			}
		}
	}), mails
}

func TestWhatAMailHolds(t *testing.T) {
	long := strings.Repeat("я", 80)
	for _, test := range []struct{ encryption, options, text, subject string }{
		{"", "", "Ваш ход\n.\nssh a=b", "Ваш ход"},
		{"", "", long, long[:2*69] + "…"},
		{"starttls", "&requirestarttls=yes&skiptlsverify=yes&subject=Club", "hi", "Club"},
		{"tls", "&encryption=implicittls&skiptlsverify=yes", "hi", "hi"},
	} {
		host, mails := serveMail(t, test.encryption)
		if err := at(t, "smtp://me:right@HOST?from=a@b&to=club+{topic}@c"+test.options, host).Send(t.Context(), "abc", test.text); err != nil {
			t.Fatal(err)
		}
		message, err := mail.ReadMessage(bytes.NewReader(<-mails))
		if err != nil {
			t.Fatal(err)
		}
		subject, _ := new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
		body, _ := io.ReadAll(message.Body)
		if subject != test.subject || string(body) != test.text+"\n" || message.Header.Get("To") != "club+abc@c" {
			t.Errorf("got %q, %q and %v", subject, body, message.Header)
		}
	}
}

func TestMailFailures(t *testing.T) {
	host, mails := serveMail(t, "")
	for raw, want := range map[string]failure{
		"smtp://me:secret@HOST?from=a@b&to=c@d":           statusFailure(535),
		"smtp://HOST?from=a@b&to=nobody@d,c@d":            statusFailure(550),
		"smtp://HOST?from=a@b&to=c@d&requirestarttls=yes": errNoStartTLS,
	} {
		wantError(t, at(t, raw, host).Send(t.Context(), "", "hi"), "smtp: "+string(want))
	}
	if len(mails) != 1 {
		t.Errorf("%d mails, want the one for the recipient after nobody", len(mails))
	}
	host, _ = serveMail(t, "starttls")
	wantError(t, at(t, "smtp://HOST?from=a@b&to=c@d", host).Send(t.Context(), "", "hi"), "smtp: "+string(errCertificate))
}

func TestASilentMailServerHoldsOnlyAFewConnections(t *testing.T) {
	connected, release := make(chan struct{}, 10), make(chan struct{})
	defer close(release)
	u := at(t, "smtp://HOST?from=a@b&to=c@d", listen(t, func(net.Conn) { connected <- struct{}{}; <-release }))
	u.timeout = 200 * time.Millisecond
	u.inFlight.SetLimit(1)
	for range 3 {
		wantError(t, u.Send(t.Context(), "", "hi"), "smtp: no answer in 10s")
	}
	if <-connected; len(connected) > 0 {
		t.Error("it has connected again")
	}
}
