// A bundler writes an import statement for each module that has one, so the world's modules share this.
export { Observable, Subject, Subscriber, Subscription } from 'rxjs';
