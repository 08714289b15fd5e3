; A per-user installer that asks nothing.
; Saved games are in %APPDATA%\Tapete, which neither it nor the uninstaller touches.

!define DESCRIPTION "Tapete installer"
!include common.nsh

BrandingText "Tapete ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Tapete"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tapete"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TITLE "Tapete"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Tapete.exe"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include x64.nsh

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language is used, and otherwise the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Catalan

LangString Welcome ${LANG_ENGLISH} "Tapete will be installed for this user, and added to the Start menu."
LangString Welcome ${LANG_SPANISH} "Tapete se instalará para este usuario y aparecerá en el menú Inicio."
LangString Welcome ${LANG_CATALAN} "Tapete s'instal·larà per a aquest usuari i apareixerà en el menú Inici."
LangString SavesStay ${LANG_ENGLISH} "Tapete will be removed. Your saved games, results and settings are kept."
LangString SavesStay ${LANG_SPANISH} "Se va a quitar Tapete. Tus partidas guardadas, resultados y ajustes se conservan."
LangString SavesStay ${LANG_CATALAN} "Es desinstal·larà Tapete. Les partides guardades, els resultats i els ajustos es conserven."
LangString CloseIt ${LANG_ENGLISH} "Tapete is open. Close it and try again."
LangString CloseIt ${LANG_SPANISH} "Tapete está abierto. Ciérralo y vuelve a intentarlo."
LangString CloseIt ${LANG_CATALAN} "Tapete està obert. Tanca'l i torna-ho a provar."
LangString Needs64 ${LANG_ENGLISH} "Tapete needs 64-bit Windows."
LangString Needs64 ${LANG_SPANISH} "Tapete necesita Windows de 64 bits."
LangString Needs64 ${LANG_CATALAN} "Tapete necessita Windows de 64 bits."

; A running program cannot be deleted, so trying that first leaves a game in progress whole.
!macro RemoveProgram
  ${Do}
    Delete "$INSTDIR\Tapete.exe"
    ${IfNot} ${FileExists} "$INSTDIR\Tapete.exe"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  ${IfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(Needs64)" /SD IDOK
    Abort
  ${EndIf}
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tapete.lnk" "$INSTDIR\Tapete.exe"

  WriteRegStr HKCU "${LISTING}" DisplayName "Tapete"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Tapete.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tapete.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
