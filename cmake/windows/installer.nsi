; Installs for one user, with no administrator. Package.cmake defines VERSION, FILES, PICTURES and OUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Earshot"
BrandingText "Earshot ${VERSION}"
OutFile "${OUT}"

!define EDITOR "$INSTDIR\bin\earshot-editor.exe"
!define CLASSES "Software\Classes"
!define LEVEL_TYPE "Earshot.Level"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Earshot"
InstallDir "$LOCALAPPDATA\Programs\Earshot"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Earshot"
VIAddVersionKey FileDescription "Earshot's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Earshot authors"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${PICTURES}/earshot.ico"
!define MUI_UNICON "${PICTURES}/earshot.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}/installer.bmp"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!define MUI_FINISHPAGE_TEXT "Earshot is in the Start menu, and opens .earshot files."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Earshot will be removed from this folder. Your levels, preferences and stamps stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program can be neither replaced nor removed, and must not lose its data meanwhile.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\bin\${program}.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\bin\${program}.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close ${program} first." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend
!macro WaitUntilAllClosed
  !insertmacro WaitUntilClosed earshot-editor
  !insertmacro WaitUntilClosed earshot-play
  !insertmacro WaitUntilClosed earshot
!macroend

Section
  !insertmacro WaitUntilAllClosed
  ; An earlier release here knows best which files are its own.
  ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS" ; where the shortcut starts
  CreateShortcut "$SMPROGRAMS\Earshot.lnk" "${EDITOR}"

  WriteRegStr HKCU "${CLASSES}\.earshot" "" "${LEVEL_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${LEVEL_TYPE}" "" "Earshot level"
  WriteRegStr HKCU "${CLASSES}\${LEVEL_TYPE}\DefaultIcon" "" "${EDITOR},0"
  WriteRegStr HKCU "${CLASSES}\${LEVEL_TYPE}\shell\open\command" "" '"${EDITOR}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${APP_KEY}" DisplayName "Earshot"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${EDITOR},0"
  WriteRegStr HKCU "${APP_KEY}" Publisher "The Earshot project"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilAllClosed
  !include "${FILES}.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ; A copy that was installed later, in another folder, keeps the shortcut and the file type.
  ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Earshot.lnk"
    ReadRegStr $0 HKCU "${CLASSES}\.earshot" ""
    ${If} $0 == "${LEVEL_TYPE}"
      DeleteRegKey HKCU "${CLASSES}\.earshot"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${LEVEL_TYPE}"
    DeleteRegKey HKCU "${APP_KEY}"
    ${RefreshShellIcons}
  ${EndIf}
SectionEnd
