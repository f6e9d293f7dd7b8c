package server

import (
	"slices"

	gossh "golang.org/x/crypto/ssh"
)

// safeAlgorithms are those that the library lists as supported. Its defaults also have
// some that it lists as insecure. The large Diffie-Hellman groups are left out, as they are
// from the defaults: a client that chose one would cost the server many times the usual work.
var safeAlgorithms = func() gossh.Algorithms {
	all := gossh.SupportedAlgorithms()
	all.KeyExchanges = slices.DeleteFunc(all.KeyExchanges, func(name string) bool {
		return name == gossh.KeyExchangeDH16SHA512 || name == gossh.KeyExchangeDHGEXSHA256
	})
	return all
}()

// withSafeAlgorithms sets every list but that of the host keys, which the keys themselves name.
func withSafeAlgorithms(config *gossh.ServerConfig) *gossh.ServerConfig {
	config.KeyExchanges, config.Ciphers, config.MACs = safeAlgorithms.KeyExchanges, safeAlgorithms.Ciphers, safeAlgorithms.MACs
	config.PublicKeyAuthAlgorithms = safeAlgorithms.PublicKeyAuths
	return config
}
