package lobby

import (
	"context"
	"os"
)

// Restore fills a data folder from a backup's file.
func Restore(dir, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return RestoreFolder(context.Background(), dir, file)
}
