; What upgrading and uninstalling have in common.

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Offscribe"
!define CLASSES "Software\Classes"
!define COMMAND "$INSTDIR\offscribe.exe"
!define WINDOW "$INSTDIR\offscribe-gui.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define LIST "$INSTDIR\_internal\installed.txt"

!define FAILED 2
!define STILL_RUNNING 3
!define NEEDS_ADMINISTRATOR 740

Var Options
Var Scope ; user or machine

!macro Stop STATUS MESSAGE
  MessageBox MB_OK|MB_ICONSTOP "${MESSAGE}" /SD IDOK
  SetErrorLevel ${STATUS}
  Quit
!macroend

; One of frozen/setup_tasks.py. Its exit status goes into $0.
!macro Task TASK
  nsExec::Exec '"${COMMAND}" --offscribe-setup ${TASK}'
  Pop $0
!macroend

!macro BecomeAdministrator PROGRAM ARGUMENTS
  UserInfo::GetAccountType
  Pop $0
  ${If} $0 != Admin
    ClearErrors
    ${GetOptions} $Options "/ASKED" $0 ; where UAC is off, asking succeeds and changes nothing
    ${If} ${Errors}
    ${AndIfNot} ${Silent}
      ClearErrors
      ExecShell runas "${PROGRAM}" "/ASKED ${ARGUMENTS}"
      ${IfNotThen} ${Errors} ${|} Quit ${|}
    ${EndIf}
    !insertmacro Stop ${NEEDS_ADMINISTRATOR} "$(Administrator)"
  ${EndIf}
!macroend

!macro TellWindows
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

; A program that is running cannot be opened for writing.
!macro NoteIfRunning PROGRAM
  ${If} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${If} ${Errors}
      StrCpy $1 running
    ${Else}
      FileClose $0
    ${EndIf}
  ${EndIf}
!macroend

!macro RemoveFromMenu KIND
  ClearErrors
  ReadRegStr $0 SHCTX "${CLASSES}\${KIND}\shell\Offscribe\command" ""
  ${IfNot} ${Errors}
    DeleteRegKey SHCTX "${CLASSES}\${KIND}\shell\Offscribe"
    DeleteRegKey /ifempty SHCTX "${CLASSES}\${KIND}\shell"
    DeleteRegKey /ifempty SHCTX "${CLASSES}\${KIND}"
  ${EndIf}
!macroend

!macro SharedFunctions UN
  ; Asks the window to close. What still runs after that is never ended, and nothing is changed under it.
  Function ${UN}CloseProgram
    StrCpy $2 0
    ${Do}
      StrCpy $1 ""
      !insertmacro NoteIfRunning "${WINDOW}"
      !insertmacro NoteIfRunning "${COMMAND}"
      ${If} $1 == ""
        Return
      ${ElseIf} $2 == 0
        DetailPrint "$(Closing)"
        !insertmacro Task close
      ${ElseIf} $2 < 20 ; its engine follows a moment later
        Sleep 250
      ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
        StrCpy $2 -1
      ${Else}
        SetErrorLevel ${STILL_RUNNING}
        Quit
      ${EndIf}
      IntOp $2 $2 + 1
    ${Loop}
  FunctionEnd

  Function ${UN}RemoveFromWindows
    Delete "$SMPROGRAMS\Offscribe.lnk"
    ReadRegDWORD $0 SHCTX "${ENTRY}" DESKTOP
    ${IfThen} $0 == 1 ${|} Delete "$DESKTOP\Offscribe.lnk" ${|}
    ReadRegDWORD $0 SHCTX "${ENTRY}" PATH
    ${If} $0 == 1
      !insertmacro Task "remove-from-path $Scope"
    ${EndIf}
    !insertmacro RemoveFromMenu Directory
    StrCpy $1 0
    ${Do}
      EnumRegKey $2 SHCTX "${CLASSES}\SystemFileAssociations" $1
      ${IfThen} $2 == "" ${|} ${Break} ${|}
      !insertmacro RemoveFromMenu "SystemFileAssociations\$2"
      EnumRegKey $3 SHCTX "${CLASSES}\SystemFileAssociations" $1
      ${IfThen} $3 == $2 ${|} IntOp $1 $1 + 1 ${|} ; or else the next key has moved up
    ${Loop}
    DeleteRegKey /ifempty SHCTX "${CLASSES}\SystemFileAssociations"
  FunctionEnd

  ; Only what the list names, and folders only once they are empty: the user may keep other things there.
  Function ${UN}RemoveFiles
    ClearErrors
    FileOpen $1 "${LIST}" r
    ${IfThen} ${Errors} ${|} Return ${|}
    ${Do}
      ClearErrors
      FileReadUTF16LE $1 $2
      ${IfThen} ${Errors} ${|} ${Break} ${|}
      StrCpy $2 $2 -2 ; the line's end
      StrCpy $3 $2 "" -1
      ${If} $3 == "\"
        RMDir "$INSTDIR\$2"
      ${ElseIf} $2 != ""
        Delete "$INSTDIR\$2"
      ${EndIf}
    ${Loop}
    FileClose $1
    Delete "${LIST}"
    RMDir "$INSTDIR\_internal"
  FunctionEnd
!macroend
!insertmacro SharedFunctions ""
!insertmacro SharedFunctions "un."
