package models

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/windows"
)

// ONNX Runtime imports these, and crashes in std::mutex with any release before 14.40.
var visualCLibraries = []string{"vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll", "msvcp140_1.dll"}

const oldestVisualC = 14<<16 | 40

func checkSystem() error {
	for _, name := range visualCLibraries {
		library, err := windows.LoadLibraryEx(name, 0, windows.LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
		if err != nil {
			return &VisualCError{Library: name}
		}
		if version, ok := libraryVersion(library); ok && version < oldestVisualC {
			return &VisualCError{Library: name, Version: fmt.Sprintf("%d.%d", version>>16, version&0xffff)}
		}
	}
	return nil
}

// libraryVersion returns the major version in the high half and the minor in the low, if the library states them.
func libraryVersion(library windows.Handle) (uint32, bool) {
	buffer := make([]uint16, windows.MAX_LONG_PATH)
	if _, err := windows.GetModuleFileName(library, &buffer[0], uint32(len(buffer))); err != nil {
		return 0, false
	}
	path := windows.UTF16ToString(buffer)
	size, err := windows.GetFileVersionInfoSize(path, nil)
	if err != nil {
		return 0, false
	}
	block := unsafe.Pointer(&make([]byte, size)[0])
	var info *windows.VS_FIXEDFILEINFO
	if windows.GetFileVersionInfo(path, 0, size, block) != nil ||
		windows.VerQueryValue(block, `\`, unsafe.Pointer(&info), &size) != nil {
		return 0, false
	}
	return info.FileVersionMS, true
}
