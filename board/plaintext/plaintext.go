// Package plaintext turns the bytes of a user's file into text. Every reader
// of boards, solutions, weights and lists of deals goes through it. It also
// has the little that every message and name needs.
package plaintext

import (
	"context"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader decodes UTF-8, or UTF-16 that starts with its mark, and drops the mark.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// Heeding returns a reader that fails once ctx is done, even while r blocks.
// After Close, its goroutine ends with r's next Read.
func Heeding(ctx context.Context, r io.Reader) io.ReadCloser {
	out, in := io.Pipe()
	stop := context.AfterFunc(ctx, func() { in.CloseWithError(context.Cause(ctx)) })
	go func() {
		defer stop()
		_, err := io.Copy(in, r)
		in.CloseWithError(err)
	}()
	return out
}

// ErrTooLong is Read's error for an input past its limit.
var ErrTooLong = errors.New("the input is too long")

// Read decodes a whole input of at most limit bytes. The text has \n at the
// end of each line, plain spaces for no-break ones, and no NUL.
func Read(r io.Reader, limit int64) (string, error) {
	limited := &io.LimitedReader{R: r, N: limit + 1}
	var text strings.Builder
	if _, err := io.Copy(&text, NewReader(limited)); err != nil {
		return "", err
	}
	if limited.N == 0 {
		return "", ErrTooLong
	}
	visible := strings.ReplaceAll(text.String(), "\x00", "")
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(visible), nil
}
