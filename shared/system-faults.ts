/** A failure of the system or of a library, in words for the user. */
export interface SystemFault {
  /** Matches the `code` of the errors that it explains. */
  codes: RegExp;
  /** A clause that can follow a colon. */
  cause: string;
  /** A whole sentence. */
  advice: string;
}

const CHECK_CONNECTION = 'Check the connection, then try again.';

/** The first match counts. */
export const SYSTEM_FAULTS: SystemFault[] = [
  {
    codes: /^(?:ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/,
    cause: 'the disk is full',
    advice: 'Free some space, then try again.',
  },
  {
    codes: /^SQLITE_IOERR_WRITE$/,
    cause: "Footnote's data could not be written",
    advice: 'The disk may be full, or a quota used up.',
  },
  {
    codes: /^SQLITE_(?:CORRUPT|NOTADB|IOERR_SHORT_READ)/,
    cause: "a file in Footnote's data folder is damaged",
    advice: 'Run footnote doctor to see which.',
  },
  {
    codes: /^SQLITE_(?:BUSY|LOCKED|PROTOCOL)/,
    cause: "another Footnote is busy with Footnote's data",
    advice: 'Try again in a moment, or close the other one.',
  },
  {
    codes: /^SQLITE_(?:CANTOPEN|READONLY|PERM)/,
    cause: "Footnote's data folder cannot be written to",
    advice: 'Check its permissions, or set FOOTNOTE_DATA to another folder.',
  },
  {
    codes: /^(?:EIO|ENXIO|ENODEV|ESTALE|ENOTCONN|EHOSTDOWN|SQLITE_IOERR.*)$/,
    cause: 'the drive is not answering',
    advice: 'Check that it is connected, then try again.',
  },
  {
    codes: /^(?:ENOENT|ENOTDIR)$/,
    cause: 'there is no such file or folder',
    advice: 'Check whether it was moved, or its drive unplugged.',
  },
  {
    codes: /^(?:EACCES|EPERM)$/,
    cause: 'the system does not allow Footnote to use it',
    advice: "Check its permissions, and your system's privacy settings.",
  },
  { codes: /^EROFS$/, cause: 'the drive is read-only', advice: 'Choose a place on another drive.' },
  {
    codes: /^(?:EBUSY|ETXTBSY|EAGAIN)$/,
    cause: 'another program is using it',
    advice: 'Close that program, then try again.',
  },
  { codes: /^EISDIR$/, cause: 'a folder is where a file should be', advice: 'Rename or remove that folder.' },
  { codes: /^EEXIST$/, cause: 'a file is where a folder should be', advice: 'Rename or remove that file.' },
  { codes: /^ELOOP$/, cause: 'its links lead round in a circle', advice: 'Mend or remove the link.' },
  { codes: /^ENAMETOOLONG$/, cause: 'its path is too long', advice: 'Give it a shorter name.' },
  {
    codes: /^(?:EMFILE|ENFILE)$/,
    cause: 'too many files are open',
    advice: 'Close some other programs, then try again.',
  },
  {
    codes: /^(?:ENOMEM|SQLITE_NOMEM|ERR_WORKER_OUT_OF_MEMORY|ERR_MEMORY_ALLOCATION_FAILED)$/,
    cause: 'there was not enough memory',
    advice: 'Close some other programs, then try again.',
  },
  {
    codes: /^ERR_DLOPEN_FAILED$/,
    cause: 'a part of Footnote is missing, or does not run on this machine',
    advice: 'Install Footnote again. On Windows, also install the Microsoft Visual C++ Redistributable.',
  },
  { codes: /^(?:ERR_)?MODULE_NOT_FOUND$/, cause: 'a part of Footnote is missing', advice: 'Install Footnote again.' },
  {
    codes: /^(?:ERR_(?:PROXY|TUNNEL)_\w+|UND_ERR_PRX_\w+)$/,
    cause: 'the proxy did not let the request through',
    advice: "Check this machine's proxy settings.",
  },
  { codes: /^EADDRINUSE$/, cause: 'another program is using that port', advice: 'Choose another with --port.' },
  {
    codes: /^(?:ECONNREFUSED|ERR_CONNECTION_REFUSED)$/,
    cause: 'nothing answers at that address',
    advice: CHECK_CONNECTION,
  },
  {
    codes:
      /^(?:ECONNRESET|ECONNABORTED|EPIPE|ERR_CONNECTION_(?:RESET|CLOSED)|ERR_EMPTY_RESPONSE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/,
    cause: 'the connection was lost',
    advice: CHECK_CONNECTION,
  },
  {
    codes: /^(?:ETIMEDOUT|ERR_\w*TIMED_OUT|UND_ERR_\w+_TIMEOUT)$/,
    cause: 'no answer came in time',
    advice: CHECK_CONNECTION,
  },
  {
    codes: /^(?:ENOTFOUND|EAI_\w+|ENETUNREACH|ENETDOWN|EHOSTUNREACH|ERR_NAME_NOT_RESOLVED|ERR_INTERNET_DISCONNECTED)$/,
    cause: 'the server cannot be reached',
    advice: 'Check that this machine is online, then try again.',
  },
  {
    codes: /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/,
    cause: "the server's certificate is not trusted",
    advice:
      "Check this machine's clock. Behind a proxy, add its certificate to the system's own, or for commands name it in NODE_EXTRA_CA_CERTS.",
  },
  {
    codes: /^(?:EPROTO$|ERR_SSL_|HPE_)/,
    cause: 'the server speaks another protocol',
    advice: 'Check its port, and whether its address starts with http or https.',
  },
];
