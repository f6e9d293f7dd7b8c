package main

import (
	"testing"

	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/sshtest"
)

func TestNoInsecureAlgorithmIsAccepted(t *testing.T) {
	h := start(t)
	rsaKey, err := ssh.ParsePrivateKey(sharedRSAKey())
	check(t, err)
	getsIn := func(config ssh.ClientConfig, signature string) bool {
		key, err := ssh.NewSignerWithAlgorithms(rsaKey.(ssh.AlgorithmSigner), []string{signature})
		check(t, err)
		config.User, config.Auth = "anna", []ssh.AuthMethod{ssh.PublicKeys(key)}
		config.HostKeyCallback, config.Timeout = ssh.InsecureIgnoreHostKey(), sshtest.Patience
		client, err := ssh.Dial("tcp", h.address, &config)
		if err == nil {
			client.Close()
		}
		return err == nil
	}
	try := func(offers ssh.Algorithms, want bool) {
		configs := map[string]ssh.ClientConfig{}
		for _, name := range offers.KeyExchanges {
			configs[name] = ssh.ClientConfig{Config: ssh.Config{KeyExchanges: []string{name}}}
		}
		for _, name := range offers.Ciphers {
			configs[name] = ssh.ClientConfig{Config: ssh.Config{Ciphers: []string{name}}}
		}
		for _, name := range offers.MACs {
			configs[name] = ssh.ClientConfig{Config: ssh.Config{MACs: []string{name}, Ciphers: []string{ssh.CipherAES128CTR}}}
		}
		for _, name := range offers.HostKeys {
			configs[name] = ssh.ClientConfig{HostKeyAlgorithms: []string{name}}
		}
		for name, config := range configs {
			if getsIn(config, ssh.KeyAlgoRSASHA256) != want {
				t.Errorf("%s: accepted should be %v", name, want)
			}
		}
	}
	try(ssh.InsecureAlgorithms(), false)
	try(ssh.Algorithms{
		KeyExchanges: []string{ssh.KeyExchangeMLKEM768X25519, "curve25519-sha256@libssh.org", ssh.KeyExchangeDH14SHA256},
		Ciphers:      ssh.SupportedAlgorithms().Ciphers, MACs: ssh.SupportedAlgorithms().MACs, HostKeys: []string{ssh.KeyAlgoRSASHA512},
	}, true)
	if getsIn(ssh.ClientConfig{}, ssh.KeyAlgoRSA) {
		t.Error("a signature with SHA-1 was accepted")
	}
}
