package imagefile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"strings"
	"testing"
)

func files(t *testing.T) map[string][]byte {
	t.Helper()
	var asPNG, asJPEG bytes.Buffer
	img := image.NewGray(image.Rect(0, 0, 6, 4))
	asWebP, err := os.ReadFile("testdata/red.webp")
	if err != nil || png.Encode(&asPNG, img) != nil || jpeg.Encode(&asJPEG, img, nil) != nil {
		t.Fatal("cannot make the files", err)
	}
	return map[string][]byte{"PNG": asPNG.Bytes(), "JPEG": asJPEG.Bytes(), "WebP": asWebP}
}

func TestEachFormatIsDecodedOrCalledDamaged(t *testing.T) {
	for name, data := range files(t) {
		if img, err := Decode(data); err != nil || img.Bounds() != image.Rect(0, 0, 6, 4) {
			t.Errorf("%s: %v", name, err)
		}
		if _, err := Decode(data[:len(data)/2]); err == nil || !strings.Contains(err.Error(), name+" file is damaged") {
			t.Errorf("half of a %s: %v", name, err)
		}
	}
	for _, text := range []string{"", "RIFF", "RIFF1234WAVE", ": JD KD 2S 4C"} {
		if _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), "is not a PNG") {
			t.Errorf("%q passes for a picture", text)
		}
	}
}

func TestAHugePictureIsRefusedFromItsHeader(t *testing.T) {
	header := files(t)["PNG"][:33]
	binary.BigEndian.PutUint32(header[16:], 30000)
	binary.BigEndian.PutUint32(header[20:], 20000)
	binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
	if _, err := Decode(header); err == nil || !strings.Contains(err.Error(), "30000 × 20000") {
		t.Error(err)
	}
}
