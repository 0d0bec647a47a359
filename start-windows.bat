@echo off
rem Double-click this on Windows. It does what scripts/start does.
rem No path is used inside brackets, which a folder such as "larpapp (1)" would close.
setlocal
title larpapp
if not exist "%~dp0scripts\start.py" goto still_zipped

set found=
call :try py
call :try python
call :try python3
rem Python's installer leaves it off PATH unless a box is ticked.
for /d %%P in ("%LocalAppData%\Programs\Python\Python3*") do call :try "%%P\python.exe"
if not defined found goto no_python

"%found%" "%~dp0scripts\start.py" %*
set status=%errorlevel%
if %status%==0 exit /b 0
goto stay_open

:try
if defined found goto :eof
rem The Microsoft Store's stand-in for Python fails this, as an old Python does.
call %1 -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
if %errorlevel%==0 set "found=%~1"
goto :eof

:still_zipped
echo larpapp cannot start from inside its ZIP. Right-click the ZIP, choose Extract All,
echo and double-click this file in the folder that appears.
set status=1
goto stay_open

:no_python
echo larpapp needs Python 3.11 or newer, and this computer does not have it.
echo Install it from https://www.python.org/downloads/ (it is free, and the usual
echo choices are fine), and then double-click this file again.
set status=1

:stay_open
if "%~1"=="" pause
exit /b %status%
