; What the installer and the portable file share. packager/windows.py gives VERSION and the paths.

; Debian's NSIS can make a 64-bit installer, which Wine runs without its 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 16
AllowSkipFiles off

Name "Tapete"
OutFile "${OUTPUT}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Tapete"
VIAddVersionKey /LANG=0 FileDescription "${DESCRIPTION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""
