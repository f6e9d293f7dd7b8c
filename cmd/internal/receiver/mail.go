package receiver

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/mail"
	netsmtp "net/smtp"
	"net/textproto"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/nicholas-fedor/shoutrrr/pkg/services/email/smtp"
)

const (
	maxSubjectRunes = 70

	errNoStartTLS failure = "the server does not offer STARTTLS"
)

// sendMail follows shoutrrr's reading of the URL, but talks to the server
// itself. shoutrrr sets no deadline once it has connected and offers no way to
// close the connection, so a silent server would keep each one for ever.
func sendMail(ctx context.Context, config *smtp.Config, text string) error {
	config.FixEmailTags()
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))))
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()

	client, err := startMailSession(conn, config)
	if err != nil {
		return err
	}
	var refused error
	for _, to := range config.ToAddresses {
		err := writeMail(client, config, to, text)
		if hasType[*textproto.Error](err) { // the other recipients still get theirs
			refused, err = err, client.Reset()
		}
		if err != nil {
			return errors.Join(refused, err)
		}
	}
	// The server has taken the mail, so a slow or failing goodbye must not have it sent again.
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_ = client.Quit()
	return refused
}

func startMailSession(conn net.Conn, config *smtp.Config) (*netsmtp.Client, error) {
	tlsConfig := &tls.Config{ServerName: config.Host, InsecureSkipVerify: config.SkipTLSVerify}
	encrypted := config.Encryption == smtp.EncImplicitTLS || config.Encryption == smtp.EncAuto && config.Port == smtp.ImplicitTLSPort
	if encrypted {
		conn = tls.Client(conn, tlsConfig)
	}
	client, err := netsmtp.NewClient(conn, config.Host)
	if err != nil {
		return nil, err
	}
	name := config.ClientHost
	if name == "auto" {
		name, _ = os.Hostname()
	}
	if err := client.Hello(cmp.Or(name, "localhost")); err != nil {
		return nil, err
	}
	if offered, _ := client.Extension("STARTTLS"); offered && config.UseStartTLS && !encrypted {
		if err := client.StartTLS(tlsConfig); err != nil {
			return nil, err
		}
		encrypted = true
	}
	if config.RequireStartTLS && !encrypted {
		return nil, errNoStartTLS
	}
	switch config.Auth {
	case smtp.AuthTypes.Plain:
		err = client.Auth(netsmtp.PlainAuth("", config.Username, config.Password, config.Host))
	case smtp.AuthTypes.CRAMMD5:
		err = client.Auth(netsmtp.CRAMMD5Auth(config.Username, config.Password))
	case smtp.AuthTypes.OAuth2:
		err = client.Auth(smtp.OAuth2Auth(config.Username, config.Password))
	}
	if err != nil && err.Error() == "unencrypted connection" { // net/smtp has kept the password back
		return nil, errNoStartTLS
	}
	return client, err
}

func writeMail(client *netsmtp.Client, config *smtp.Config, to, text string) error {
	if err := client.Mail(config.FromAddress); err != nil {
		return err
	}
	if err := client.Rcpt(to); err != nil {
		return err
	}
	data, err := client.Data()
	if err != nil {
		return err
	}
	from := mail.Address{Name: config.FromName, Address: config.FromAddress}
	domain := from.Address[strings.LastIndex(from.Address, "@")+1:]
	// The writer keeps its first error, and Close returns it.
	fmt.Fprintf(data, "From: %s\nTo: %s\nSubject: %s\nDate: %s\nMessage-ID: <%s@%s>\n",
		from.String(), to, subject(config, text), time.Now().Format(time.RFC1123Z), rand.Text(), domain)
	fmt.Fprint(data, "Auto-Submitted: auto-generated\nMIME-Version: 1.0\n",
		"Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n")
	body := quotedprintable.NewWriter(data)
	_, err = io.WriteString(body, text)
	return errors.Join(err, body.Close(), data.Close())
}

// subject is the URL's, or else the text's first line, encoded for a header.
func subject(config *smtp.Config, text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if runes := []rune(line); len(runes) > maxSubjectRunes {
		line = string(runes[:maxSubjectRunes-1]) + "…"
	}
	return mime.BEncoding.Encode("utf-8", cmp.Or(config.Subject, line))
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
