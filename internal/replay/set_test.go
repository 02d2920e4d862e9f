package replay

import (
	"archive/zip"
	"bytes"
	"reflect"
	"strings"
	"testing"
)

func twoInASet(t testing.TB) (files []File, data []byte) {
	t.Helper()
	files = []File{{Name: "002-b/one.replay", Data: []byte("first")}, {Name: "001-a/two.replay", Data: []byte("second")}}
	data, err := EncodeSet(files)
	if err != nil {
		t.Fatal(err)
	}
	return files, data
}

func TestASetKeepsItsOrderAndIsRefusedWhenCut(t *testing.T) {
	files, data := twoInASet(t)
	if got, err := DecodeSet(data); !reflect.DeepEqual(got, files) || Is(data) {
		t.Errorf("read %v, %v", got, err)
	}
	for end := len("tunecade replays 1"); end < len(data); end++ {
		if _, err := DecodeSet(data[:end]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut at %d: %v", end, err)
		}
	}
	if _, err := DecodeSet(bytes.Replace(data, []byte("s 1"), []byte("s 2"), 1)); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("a newer set: %v", err)
	}
}

func TestASetThatUnpacksPastItsLimitIsRefusedByItsIndex(t *testing.T) {
	bomb := bytes.NewBufferString("tunecade replays 1\n")
	archive := zip.NewWriter(bomb)
	for range 2 {
		if _, err := archive.CreateRaw(&zip.FileHeader{Name: "big", Method: zip.Deflate, UncompressedSize64: MaxSetBytes/2 + 1}); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := DecodeSet(bomb.Bytes()); err == nil || !strings.Contains(err.Error(), "64 MB") {
		t.Errorf("got %v", err)
	}
}

func FuzzDecodeSet(f *testing.F) {
	_, data := twoInASet(f)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		files, _ := DecodeSet(data)
		size := 0
		for _, file := range files {
			size += len(file.Data)
		}
		if size > MaxSetBytes || len(files) > MaxInSet {
			t.Errorf("%d bytes gave %d in %d files", len(data), size, len(files))
		}
	})
}
