@rem The scripts in package.json begin with "exec", so that on Unix no shell stands between npm and
@rem Sala to swallow a signal. Windows has no such word, and finds this file instead.
@%*
