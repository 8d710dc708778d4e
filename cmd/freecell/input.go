package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/freecell/freecell/board/plaintext"
	"github.com/freecell/freecell/cmd/freecell/internal/terminal"
)

// openInput opens the file called name, or standard input for "-". Ctrl-C ends
// the wait for a writer that never finishes.
func openInput(cmd *cobra.Command, name string) (io.ReadCloser, error) {
	input := cmd.InOrStdin()
	if name != "-" {
		file, err := os.Open(name)
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, fmt.Errorf("cannot read %s: %w; name a file, or - for standard input", inputName(name), failure.Err)
		}
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return file, nil
		} else if err == nil && info.IsDir() {
			_ = file.Close()
			return nil, fmt.Errorf("cannot read %s: it is a directory; name a file, or - for standard input", inputName(name))
		}
		input = file // a pipe or a device, which stays open while its reader may be blocked
	}
	if terminal.Is(input) {
		cmd.PrintErrln("Type or paste, then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).")
	}
	return plaintext.Heeding(cmd.Context(), input), nil
}

func inputName(name string) string {
	if name == "-" {
		return "standard input"
	}
	return plaintext.Visible(name)
}
