// Package imagefile decodes screenshots for package picture, which a browser uses without these decoders.
package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"

	"github.com/freecell/freecell/board/picture"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 64 << 20

type format struct {
	name   string
	header func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

func formatOf(head []byte) *format {
	switch {
	case bytes.HasPrefix(head, []byte("\x89PNG")):
		return &format{"PNG", png.DecodeConfig, png.Decode}
	case bytes.HasPrefix(head, []byte("\xff\xd8\xff")):
		return &format{"JPEG", jpeg.DecodeConfig, jpeg.Decode}
	case len(head) >= 12 && string(head[:4]) == "RIFF" && string(head[8:12]) == "WEBP":
		return &format{"WebP", webp.DecodeConfig, webp.Decode}
	}
	return nil
}

// Decode returns a file's pixels. A picture above picture.MaxPixels is refused from its header.
func Decode(data []byte) (image.Image, error) {
	f := formatOf(data)
	if f == nil {
		return nil, errors.New("this is not a PNG, JPEG or WebP picture; save it as one of those")
	} else if len(data) > MaxBytes {
		return nil, fmt.Errorf("the picture's file is over %d MiB; crop it to the board, or save it as JPEG", MaxBytes>>20)
	}
	damaged := func(err error) error {
		return fmt.Errorf("this %s file is damaged, cut short or of a rare kind (%w); save the screenshot again", f.name, err)
	}
	header, err := f.header(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	} else if err := picture.CheckSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	img, err := f.decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	return img, nil
}
