import { describeRestored } from '../../../shared/chat';
import { restoreUserData } from '../../engine/create-engine';
import { commandConfig } from './start-engine';
import { print } from './terminal';

/** It starts no engine, since none may open on a damaged file. */
export function restoreCommand(): void {
  print(describeRestored(restoreUserData(commandConfig('command').dataFolder)));
}
