; The one-file game. It unpacks itself once, and then starts from there as quickly as if installed.
; The place never changes, so Windows' firewall asks about it only once.

!define DESCRIPTION "Tapete"
!include common.nsh
!include FileFunc.nsh
!include LogicLib.nsh

Icon "${ICON}"
SilentInstall silent
InstallDir "$LOCALAPPDATA\Tapete\portable"
ReserveFile /plugin System.dll ; First in the archive, so that using it unpacks nothing else.

LoadLanguageFile "${NSISDIR}\Contrib\Language files\English.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Spanish.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Catalan.nlf"
LangString Failed ${LANG_ENGLISH} "Tapete could not start. Check that there is room for it in:"
LangString Failed ${LANG_SPANISH} "Tapete no ha podido abrirse. Comprueba que hay sitio en:"
LangString Failed ${LANG_CATALAN} "Tapete no s'ha pogut obrir. Comprova que hi ha espai en:"

!define MARK "$INSTDIR\${BUILD}" ; Written last, so that half an unpacking is never taken for whole.
!define /math STARTUP_BYTES ${NSIS_PTR_SIZE} * 9
!define /redef /math STARTUP_BYTES ${STARTUP_BYTES} + 32
!define USE_HANDLES 0x100

Section
  System::Call 'kernel32::GetCurrentDirectory(i ${NSIS_MAX_STRLEN}, t .r9)'
  Call Unpack
  Call Run
SectionEnd

Function Unpack
  ; A second double click waits for the first.
  System::Call 'kernel32::CreateMutex(p 0, i 0, t "Tapete unpacking") p .r8'
  System::Call 'kernel32::WaitForSingleObject(p r8, i -1)'
  ${IfNot} ${FileExists} "${MARK}"
  ${OrIfNot} ${FileExists} "$INSTDIR\Tapete.exe"
    ; A running program cannot be deleted. Another build that is open is left whole, and is used.
    Delete "$INSTDIR\Tapete.exe"
    ${IfNot} ${FileExists} "$INSTDIR\Tapete.exe"
      RMDir /r "$LOCALAPPDATA\Tapete\portable"
      SetOutPath "$INSTDIR"
      File /r "${FOLDER}\*"
      FileOpen $0 "${MARK}" w
      FileClose $0
    ${EndIf}
  ${EndIf}
  System::Call 'kernel32::ReleaseMutex(p r8)'
FunctionEnd

; As ExecWait, but in the caller's folder and with its pipes, which the commands print into.
Function Run
  ${GetParameters} $0
  StrCpy $0 '"$INSTDIR\Tapete.exe" $0'
  System::Call 'kernel32::GetStdHandle(i -10) p .r1'
  System::Call 'kernel32::GetStdHandle(i -11) p .r2'
  System::Call 'kernel32::GetStdHandle(i -12) p .r3'
  ; STARTUPINFO, with a pointer standing for each field that is padded to one.
  System::Call '*(p ${STARTUP_BYTES}, p, p, p, i, i, i, i, i, i, i, i ${USE_HANDLES}, p, p, p r1, p r2, p r3) p .r4'
  System::Call '*(p, p, i, i) p .r5'
  System::Call 'kernel32::CreateProcess(p 0, t r0, p 0, p 0, i 1, i 0, p 0, t r9, p r4, p r5) i .r6'
  ${If} $6 = 0
    Abort
  ${EndIf}
  System::Call '*$5(p .r6)'
  System::Call 'kernel32::WaitForSingleObject(p r6, i -1)'
  System::Call 'kernel32::GetExitCodeProcess(p r6, *i .r7)'
  SetErrorLevel $7
FunctionEnd

; A full disk, most likely.
Function .onInstFailed
  MessageBox MB_OK|MB_ICONSTOP "$(Failed)$\n$INSTDIR"
FunctionEnd
