package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"
	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/folder"
	"tsuefa/lobby"
)

// checkup takes the flags of serve.
type checkup struct {
	serve
	ForReload bool `help:"Try the ports, and not the database or the backups. systemctl reload runs this."`
}

// Run prints the checks that pass, and returns the errors of all that fail. It takes no lock, as the server may be
// running.
func (c *checkup) Run(config *configFile) error {
	fmt.Println("settings file:", absolute(config.path))
	fmt.Println("data folder:", absolute(c.Data))
	for _, note := range config.notes {
		fmt.Println(note)
	}
	for _, line := range c.describeReceivers() {
		fmt.Println(line)
	}
	if warning := c.loopbackWarning(); warning != "" {
		fmt.Println(warning)
	}
	err := errors.Join(c.checkAdmins(), c.checkMembers(), c.checkPrivacy(), c.checkFolders())
	if c.ForReload {
		err = errors.Join(err, checkPort("--listen", c.Listen, os.Geteuid()), checkPort("--http", address(c.HTTP), os.Geteuid()))
	} else {
		err = errors.Join(err, c.checkDatabase(), c.checkBackups(), printHostKeys(c.Data))
	}
	if err != nil {
		return err
	}
	fmt.Println("ok")
	return nil
}

func absolute(path string) string {
	if path == "" {
		return "none"
	}
	return kong.ExpandPath(path)
}

func (c *checkup) checkAdmins() error {
	admins, err := c.admins()
	for _, key := range admins {
		fmt.Println("admin", key.Fingerprint)
	}
	return err
}

func (c *checkup) checkMembers() error {
	members, err := c.members()
	switch {
	case err != nil:
	case c.AuthorizedKeys == "":
		fmt.Println("the server is public: anybody can connect")
	default:
		fmt.Println("the server is private; authorized keys:", len(members))
	}
	return err
}

func (c *checkup) checkFolders() error {
	if err := folder.CheckWritable(c.Data); err != nil {
		return fmt.Errorf("--data: %w", err)
	}
	if err := folder.CheckWritable(c.backupDir()); err != nil {
		return fmt.Errorf("--backup-dir: %w", err)
	}
	return folder.CheckNothingLost(c.Data)
}

func (c *checkup) checkDatabase() error {
	switch err := lobby.VerifyDatabase(c.Data); {
	case err == nil:
		fmt.Printf("the database in %s is sound\n", c.Data)
	case !errors.Is(err, lobby.ErrNoDatabase):
		return err
	case !folder.WasUsed(c.Data):
		fmt.Printf("the data folder %s is new: the first start fills it\n", c.Data)
	}
	return nil
}

// checkBackups says what the server last noted, whether or not it is running now.
func (c *checkup) checkBackups() error {
	keeper := c.newBackupKeeper(nil)
	if last := keeper.Last(); !last.IsZero() {
		fmt.Printf("the last good backup in %s is of %s\n", keeper.Dir, last.Format("2006-01-02 15:04 UTC"))
	}
	if keeper.Every == 0 {
		fmt.Println("scheduled backups are turned off")
	} else if err := keeper.Failure(); err != nil {
		return fmt.Errorf("%w\n  The server tries again within ten minutes, and when it starts", err)
	}
	return nil
}

func printHostKeys(dir string) error {
	keys, err := folder.ReadHostKeys(dir)
	for _, key := range []ssh.Signer{keys.Ed25519, keys.RSA} {
		if key != nil {
			fmt.Println(describeHostKey(key))
		}
	}
	return err
}

func describeHostKey(key ssh.Signer) string {
	if key.PublicKey().Type() == ssh.KeyAlgoRSA {
		return "RSA key " + ssh.FingerprintSHA256(key.PublicKey())
	}
	return "host key " + ssh.FingerprintSHA256(key.PublicKey())
}
